"""Opens a recording with FFmpeg's libraries. It is streamed, and nothing that it refers to is opened."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer
from av.stream import Disposition, Stream

from xueji.parsing.timed import refusals

# FFmpeg goes by content, and would follow a playlist that was named as a video.
_OPTIONS = {
    "format_whitelist": "mov,matroska,avi,flv,asf,mpeg,mpegts,ogg,mp3,wav,flac,aac,aiff,amr",
    "protocol_whitelist": "none",
}
_SIGNATURES = (b"ftyp", b"\x1a\x45\xdf\xa3", b"RIFF", b"OggS", b"fLaC", b"ID3", b"FLV", b"\x30\x26\xb2\x75")
# So that a decoder has what it needs by the time that is wanted.
RUN_UP_SECONDS = 1
# These seek to any frame, and the picture then begins only with the next key frame.
LONG_RUN_UPS = {"mpeg": 20, "mpegts": 20}


@contextmanager
def opened(file: Path) -> Iterator[InputContainer]:
    with file.open("rb") as stream:
        opening = stream.read(8)
        stream.seek(0)
        try:
            container = av.open(stream, "r", container_options=_OPTIONS, metadata_errors="ignore")
        except (av.FFmpegError, OSError):
            is_recording = any(signature in opening for signature in _SIGNATURES)
            raise (refusals.damaged_recording() if is_recording else refusals.not_a_recording()) from None
        with container:
            yield container


def sound_of(container: InputContainer) -> av.AudioStream | None:
    streams = container.streams.audio
    return max(streams, key=lambda stream: Disposition.default in stream.disposition, default=None)


def picture_of(container: InputContainer) -> av.VideoStream | None:
    """A song's cover is stored as a video stream, and is not one."""
    moving = (one for one in container.streams.video if Disposition.attached_pic not in one.disposition)
    return next(moving, None)


def origin_of(container: InputContainer) -> float:
    """The timestamp that a player shows as 0:00."""
    return (container.start_time or 0) / av.time_base


def packets(container: InputContainer, *streams: Stream) -> Iterator[Any]:
    """As far as the file can be read."""
    with suppress(av.FFmpegError):
        yield from all_packets(container, *streams)


def all_packets(container: InputContainer, *streams: Stream) -> Iterator[Any]:
    # After the last packet, PyAV trips over any stream that began in the middle, as a broadcast's may.
    with suppress(IndexError):
        yield from container.demux(*streams)


def decoded(
    container: InputContainer, stream: Stream, start: float, end: float
) -> Iterator[tuple[float, Any]]:
    """Frames with their times, from a little before `start`. A damaged packet is skipped, as players do."""
    if stream.codec_context is None:
        raise refusals.undecodable()
    origin, run_up = origin_of(container), LONG_RUN_UPS.get(container.format.name, RUN_UP_SECONDS)
    if start > run_up and stream.time_base:
        try:
            container.seek(int((origin + start - run_up) / stream.time_base), stream=stream)
        except av.FFmpegError:
            container.seek(0)
    good = bad = 0
    for packet in packets(container, stream):
        try:
            frames = packet.decode()
        except av.FFmpegError:
            bad += 1
            if packet.pts is not None and packet.pts * packet.time_base - origin >= end:
                break
            continue
        timed = [(frame.time - origin, frame) for frame in frames if frame.time is not None]
        good += bool(timed)
        yield from ((time, frame) for time, frame in timed if time < end)
        if timed and timed[-1][0] >= end:
            break
    if bad > good:
        raise refusals.undecodable()
