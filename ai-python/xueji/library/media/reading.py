"""Reads a transcript from what there is so far. Each piece of work that ends asks for that again."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from xueji.inference.speech import jobs as speech_model
from xueji.library.indexing.build import Built
from xueji.library.indexing.requests import Reading
from xueji.library.materials import store as materials
from xueji.library.media import decoding, segments, store
from xueji.parsing.timed import refusals
from xueji.runtime.database import Row
from xueji.runtime.errors import Invalid
from xueji.runtime.jobs import queue
from xueji.runtime.jobs.job import Job
from xueji.runtime.messages import Message, in_a_row
from xueji.text.cues import Correction, Cue, clock, clock_range
from xueji.text.locations import Track


@dataclass(frozen=True)
class Transcript:
    built: Built
    # False while its slides are still to come.
    is_whole: bool


@dataclass
class _Gathered:
    subtitles: list[Cue] = field(default_factory=list)
    segments: list[Row] = field(default_factory=list)
    lacks: list[Message] = field(default_factory=list)

    def cues(self, track: Track) -> list[Cue]:
        return [Cue(*cue) for row in self.segments if row["track"] == track for cue in row["cues"]]

    def awaits(self, track: Track) -> bool:
        return any(row["is_pending"] for row in self.segments if row["track"] == track)


async def read(job: Job[Reading], title: str) -> Transcript | None:
    """None while there is nothing to search yet."""
    version = await store.newest(job.runtime.db, job.owner, job.payload.material_id)
    if version is None:
        return None
    if version["format"] == "subtitles":
        found = _Gathered(await _subtitles(job, version["file_key"]))
    elif version["survey"]:
        found = await _gather(job, version)
    else:
        work = segments.Surveying(material_id=job.payload.material_id, file_key=version["file_key"])
        async with job.complete() as conn:
            await queue.enqueue(conn, segments.SURVEY, work, owner=job.owner, key=work.file_key)
        return None
    heard, frames, is_whole = found.cues("speech"), found.cues("frame"), not found.awaits("frame")
    if found.awaits("speech") or not (found.subtitles or heard or is_whole):
        return None
    if not (found.subtitles or heard or any(frame.text for frame in frames)):
        reason = in_a_row(found.lacks) or refusals.no_words().message
        raise Invalid("UNREAD_RECORDING", reason.en, reason.zh)
    corrections = [Correction(*correction) for correction in version["corrections"]]
    built = await job.children.call(
        decoding.transcript, found.subtitles, heard, frames, corrections, title, limits=decoding.LIMITS
    )
    return Transcript(replace(built, lacks=found.lacks), is_whole)


async def _subtitles(job: Job[Reading], key: str) -> list[Cue]:
    async with job.runtime.storage.on_disk(key) as file:
        return await job.children.call(decoding.subtitles, file, limits=decoding.LIMITS)


async def _gather(job: Job[Reading], version: Row) -> _Gathered:
    """Paired subtitles come first, then embedded ones, and only then speech recognition."""
    material, survey, found = job.payload.material_id, version["survey"], _Gathered()
    if version["subtitle_key"]:
        try:
            found.subtitles = await _subtitles(job, version["subtitle_key"])
        except Invalid as error:
            name = version["subtitle_name"]
            found.lacks.append(Message(f"{name} was not used.", f"未使用 {name}。") + error.message)
    found.subtitles = found.subtitles or [Cue(*cue) for cue in survey["subtitles"]]
    tracks: list[Track] = []
    if survey["has_sound"] and not found.subtitles:
        tracks.append("speech")
    if survey["has_picture"]:
        tracks.append("frame")
    async with job.transaction() as conn:
        await materials.lock(conn, job.owner, [material])
        found.segments = await segments.want(
            conn, job.owner, material, version["file_key"], survey["cuts"], tracks, version["precision"]
        )
        if found.awaits("speech") and version["precision"] == "LOCAL":
            await speech_model.prepare(conn, job.runtime.settings)
    if survey["promised_seconds"]:
        found.lacks.append(_truncated(survey["seconds"], survey["promised_seconds"]))
    for track in tracks:
        if failed := [row for row in found.segments if row["track"] == track and row["failure"]]:
            found.lacks.append(_unread(track, failed))
    return found


def _truncated(seconds: float, promised: float) -> Message:
    return Message(
        f"The recording is truncated: it stops at {clock(seconds)} of {clock(promised)}. Download it again.",
        f"这段音视频不完整：应有 {clock(promised)}，却在 {clock(seconds)} 中断。请重新下载。",
    )


def _unread(track: Track, failed: Sequence[Row]) -> Message:
    spans: list[tuple[float, float]] = []
    for row in failed:
        goes_on = spans and spans[-1][1] == row["start_time"]
        spans.append((spans.pop()[0] if goes_on else row["start_time"], row["end_time"]))
    times = ", ".join(clock_range(*span) for span in spans)
    en, zh = ("speech", "语音") if track == "speech" else ("slides", "画面")
    return Message(f"The {en} of {times} could not be read.", f"{times} 的{zh}未能识别。") + Message(
        **failed[0]["failure"]
    )
