"""Puts a video's picture and sound, which sites serve apart, into one file without encoding them again."""

import heapq
from collections.abc import Iterator
from contextlib import ExitStack
from fractions import Fraction
from pathlib import Path
from typing import Any

from xueji.library.links.video import refusals

# None of these can name another file or an address, as a playlist would.
_CONTAINERS = {"format_whitelist": "mov,matroska,mpegts,flv,aac"}


def mux(sources: list[Path], target: Path) -> Path:
    import av

    from xueji.parsing.timed.container import all_packets

    try:
        with ExitStack() as opened:
            output = opened.enter_context(av.open(target, "w", options={"movflags": "faststart"}))
            feeds = []
            for source in sources:
                container = opened.enter_context(
                    av.open(source, options=_CONTAINERS, metadata_errors="ignore")
                )
                streams = [*container.streams.video[:1], *container.streams.audio[:1]]
                copies = {one.index: output.add_stream_from_template(one, opaque=True) for one in streams}
                feeds.append(_packets(all_packets(container, *streams), copies))
            # In order of time, or the muxer would hold one stream in memory while it waited for the other.
            for _, packet in heapq.merge(*feeds, key=lambda timed: timed[0]):
                output.mux(packet)
    except (av.FFmpegError, ValueError) as error:
        raise refusals.unreadable_download() from error
    for source in sources:
        source.unlink()
    return target


def _packets(packets: Iterator[Any], copies: dict[int, Any]) -> Iterator[tuple[Fraction, Any]]:
    for packet in packets:
        if packet.size:
            seconds = (packet.dts or 0) * packet.time_base
            packet.stream = copies[packet.stream.index]
            yield seconds, packet
