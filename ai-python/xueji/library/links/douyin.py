"""Transcripts of Douyin videos, from SocialDataX's MCP service."""

import asyncio
import json
from typing import Any

import httpx2
from pydantic import BaseModel, ValidationError

from xueji.library.links import refusals
from xueji.runtime.context import Runtime
from xueji.runtime.errors import Invalid, Unavailable, XuejiError
from xueji.text.cleaning import storable

ENDPOINT = "https://mcp.socialdatax.com/douyin/mcp"
POLL_SECONDS = 5
PATIENCE_SECONDS = 900
# The service may hold a call for 240 s before it answers.
CALL_SECONDS = 270
TITLE_CHARACTERS = 30
REASON_CHARACTERS = 300

_SUBMIT = "douyin_submit_video_speech_text_by_video_url"


class _Segment(BaseModel):
    start_ms: int
    end_ms: int
    text: str


class _Transcript(BaseModel):
    text: str | None = None
    segments: list[_Segment] | None = None


class _Failure(BaseModel):
    message: str | None = None


class Transcription(BaseModel):
    job_id: str
    status: str
    is_terminal: bool
    message: str | None = None
    error: _Failure | None = None
    transcript: _Transcript | None = None


async def submit(runtime: Runtime, url: str) -> Transcription:
    """Raises `Unavailable` only if the service cannot have begun, so that trying again costs nothing."""
    return await _call(runtime, _SUBMIT, {"video_url": url})


async def poll(runtime: Runtime, job_id: str) -> Transcription:
    return await _call(runtime, "douyin_get_video_speech_text_job", {"job_id": job_id})


def as_file(ended: Transcription) -> tuple[str, bytes]:
    """Subtitles if the transcript has times, and else plain text. It is named by its first words."""
    import pysubs2

    if ended.status != "succeeded":
        raise _refused((ended.error and ended.error.message) or ended.message or ended.status)
    transcript = ended.transcript or _Transcript()
    segments = transcript.segments or []
    text = transcript.text or " ".join(segment.text for segment in segments)
    if not text.strip():
        raise Invalid(
            "NO_SPEECH",
            "SocialDataX heard no speech in this video.",
            "SocialDataX 没有在这个视频中识别到语音。",
        )
    title = " ".join(text.split())[:TITLE_CHARACTERS].strip()
    if not segments:
        return f"{title}.txt", text.encode("utf-8-sig")
    subtitles = pysubs2.SSAFile()
    for segment in segments:
        subtitles.append(pysubs2.SSAEvent(segment.start_ms, segment.end_ms, " ".join(segment.text.split())))
    return f"{title}.srt", subtitles.to_string("srt", keep_ssa_tags=True).encode("utf-8-sig")


def too_slow() -> XuejiError:
    return Invalid(
        "TRANSCRIPT_TIMED_OUT",
        f"SocialDataX had not finished after {PATIENCE_SECONDS} s. Retry to wait for the same transcript.",
        f"等待 {PATIENCE_SECONDS} 秒后 SocialDataX 仍未完成。重试会继续等待同一次转写。",
    )


def perhaps_charged() -> XuejiError:
    return Invalid(
        "TRANSCRIPT_UNANSWERED",
        "The link was sent to SocialDataX and no answer came back, so it may have been charged for. "
        "Retry sends it again, and may be charged again.",
        "链接已发送给 SocialDataX，但没有收到答复，可能已经计费。重试会重新发送，可能再次计费。",
    )


async def _call(runtime: Runtime, tool: str, arguments: dict[str, Any]) -> Transcription:
    from mcp import Client, MCPError
    from mcp.client.streamable_http import streamable_http_client

    key = runtime.settings.socialdatax_api_key
    if key is None:
        raise refusals.no_douyin_key()
    statuses: list[int] = []
    is_sent = False
    failure: Exception | None = None

    async def note_status(response: httpx2.Response) -> None:
        if response.request.method == "POST":
            statuses.append(response.status_code)  # The SDK's errors do not carry it.

    http = httpx2.AsyncClient(
        transport=runtime.fetcher.transport(),
        headers={"Authorization": f"Bearer {key.get_secret_value()}"},
        timeout=CALL_SECONDS,
        event_hooks={"response": [note_status]},
    )
    transport = streamable_http_client(ENDPOINT, http_client=http)
    try:
        async with (
            asyncio.timeout(CALL_SECONDS),
            http,
            Client(transport, mode="legacy", validate_tool_results=False) as client,
        ):
            is_sent = True
            result = await client.call_tool(tool, arguments)
    except* (MCPError, httpx2.HTTPError, TimeoutError) as errors:
        failure = errors  # Before Python 3.11.4, what is raised in here comes out inside a group.
    if failure:
        if {401, 403} & set(statuses):
            raise _key_refused() from failure
        may_have_begun = tool == _SUBMIT and is_sent and 429 not in statuses
        raise (perhaps_charged() if may_have_begun else _unreachable()) from failure
    said = "".join(block.text for block in result.content if block.type == "text")
    if result.is_error:
        raise _refused(said)
    try:
        return Transcription.model_validate_json(
            json.dumps(result.structured_content) if result.structured_content else said
        )
    except ValidationError as error:
        raise _refused(said or str(result.structured_content)) from error


def _refused(reason: str) -> XuejiError:
    reason = storable(reason)[:REASON_CHARACTERS]
    return Invalid(
        "TRANSCRIPT_REFUSED",
        f"SocialDataX gave no transcript. It said: {reason}",
        f"SocialDataX 没有返回转写，原因：{reason}",
    )


def _key_refused() -> XuejiError:
    return Invalid(
        "SOCIALDATAX_KEY_REFUSED",
        "SocialDataX refused the key. Check SOCIALDATAX_API_KEY and restart Xueji.",
        "SocialDataX 拒绝了密钥。请检查 SOCIALDATAX_API_KEY 并重启学迹。",
    )


def _unreachable() -> XuejiError:
    return Unavailable(
        "SOCIALDATAX_UNAVAILABLE",
        "SocialDataX did not answer. Check the network and retry.",
        "SocialDataX 没有响应，请检查网络后重试。",
    )
