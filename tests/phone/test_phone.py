"""Every address here is a loopback one, standing in for the local network."""

import socket
import sys
from types import SimpleNamespace

import httpx
import psutil
import pytest

from tests.support.ports import reserved_port
from tests.support.server import NO_WORKERS, running_server, wait_until
from tests.support.stack import PASSWORD
from xueji.phone.addresses import local_addresses
from xueji.phone.service import PhoneAccess

WIFI, OTHER_WIFI = "127.0.0.2", "127.0.0.3"

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="has only one loopback address")


def listens(host, port):
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


@pytest.fixture
def port():
    return reserved_port()


@pytest.fixture
async def network(stack, runtime, port):
    """The machine's addresses, which a test may change."""
    addresses = [WIFI]
    stack.phone = PhoneAccess(stack.api, runtime, "127.0.0.1", port, addresses.copy)
    async with stack.phone.running():
        yield addresses


async def test_only_the_admin_switches_it_on_and_a_phone_must_sign_in(admin, user, network, port):
    assert (await user.get("/phone"))["state"] == "OFF"
    assert await user.refusal("PUT", "/phone", json={"isEnabled": True}) == (403, "ADMIN_ONLY")
    assert not listens(WIFI, port)

    status = await admin.put("/phone", isEnabled=True)

    assert (status["state"], status["urls"]) == ("ON", [f"http://{WIFI}:{port}"])
    assert "plain HTTP" in status["notice"]
    async with httpx.AsyncClient(base_url=status["urls"][0], trust_env=False) as phone:
        assert (await phone.get("/api/phone")).status_code == 401
        reply = await phone.put("/api/phone", json={"isEnabled": False}, headers=admin.http.headers)
    assert (reply.json()["data"]["state"], listens(WIFI, port)) == ("OFF", False)
    assert (await admin.put("/phone", isEnabled=True))["state"] == "ON"


async def test_it_follows_the_network(admin, network, port):
    await admin.put("/phone", isEnabled=True)

    network.clear()
    status = await admin.get("/phone")
    assert (status["isEnabled"], status["state"], status["urls"]) == (True, "NO_NETWORK", [])

    network.append(OTHER_WIFI)
    assert (await admin.get("/phone"))["urls"] == [f"http://{OTHER_WIFI}:{port}"]
    assert (listens(WIFI, port), listens(OTHER_WIFI, port)) == (False, True)


async def test_a_port_in_use_is_told_and_tried_again(admin, network, port):
    with socket.create_server((WIFI, port)):
        status = await admin.put("/phone", isEnabled=True)
    assert status["state"] == "FAILED"
    assert f"{WIFI}:{port}" in status["reason"]
    assert (await admin.get("/phone"))["state"] == "ON"


async def test_started_for_every_address_it_opens_nothing_more(admin, stack, runtime, port):
    stack.phone = PhoneAccess(stack.api, runtime, "0.0.0.0", port, lambda: [WIFI])  # Only told, not bound.

    for enabled in (True, False):
        status = await admin.put("/phone", isEnabled=enabled)
        assert (status["state"], status["urls"]) == ("ALWAYS_ON", [f"http://{WIFI}:{port}"])
        assert not listens(WIFI, port)


def test_only_private_addresses_of_real_interfaces_are_offered(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "eth0": "10.1.2.3",
        "wlan0": "192.168.1.7",
        "eth1": "203.0.113.9",
        "down0": "192.168.9.9",
        "docker0": "172.17.0.1",
        "vEthernet (WSL)": "172.20.0.1",
    }
    listed = {name: [SimpleNamespace(family=socket.AF_INET, address=one)] for name, one in interfaces.items()}
    stats = {name: SimpleNamespace(isup=name != "down0") for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)

    assert local_addresses() == ["192.168.1.7", "10.1.2.3"]


@pytest.mark.slow
def test_it_stays_on_across_a_restart(tmp_path):
    with (
        running_server(tmp_path / "home", *NO_WORKERS, XUEJI_PHONE_ADDRESS=WIFI) as server,
        httpx.Client(base_url=f"{server.url}/api", trust_env=False) as client,
    ):
        port = server.address.port
        account = {"account": "admin", "password": PASSWORD, "setupToken": server.setup_link.split("=")[1]}
        token = client.post("/auth/register", json=account).json()["data"]["token"]
        client.headers["Authorization"] = f"Bearer {token}"
        client.put("/phone", json={"isEnabled": True}).raise_for_status()

        server.stop()
        assert not listens(WIFI, port)
        server.start()

        wait_until(lambda: listens(WIFI, port), "the second listener")
        assert client.get(f"http://{WIFI}:{port}/api/phone").json()["data"]["state"] == "ON"
        assert "Traceback" not in server.output()
