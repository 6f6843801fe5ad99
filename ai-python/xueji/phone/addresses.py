"""This machine's addresses on the local network, read from its interfaces."""

import re
import socket
from ipaddress import ip_address, ip_network

import psutil

# Home routers hand out the first most often. A public address is never offered.
_PRIVATE = [ip_network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Containers, virtual machines and VPNs, which a phone on the same Wi-Fi cannot reach.
_VIRTUAL = re.compile(
    r"docker|podman|br-|virbr|lx[cd]br|cni|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|ppp"
    r"|veth(?!ernet)|vethernet \((?:wsl|default switch)",
    re.IGNORECASE,
)


def local_addresses() -> list[str]:
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup and not _VIRTUAL.match(name)}
    found = {
        ip_address(address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
    }
    return [str(address) for network in _PRIVATE for address in sorted(found, key=int) if address in network]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
