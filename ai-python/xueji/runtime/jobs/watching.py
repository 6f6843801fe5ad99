"""Notices a child that has gone silent or is eating the machine's memory."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import psutil

from xueji.runtime.errors import Invalid, TooLarge
from xueji.runtime.limits import MEGABYTE

POLL_SECONDS = 0.1
# Finding the programs that a child has started means reading about every process of the machine.
_LOOK_FOR_PROGRAMS_SECONDS = 1


@dataclass(frozen=True)
class Limits:
    # With that of the programs that it starts.
    memory_bytes: int
    # How long it may go without reporting progress.
    silence_seconds: float


class _Silence:
    """On a busy machine, a child that is working may get little of the CPU. That is not a hang."""

    def __init__(self, seconds: float, cpu_seconds: float) -> None:
        self._seconds = seconds
        self._began = self._last_ran = time.monotonic()
        self._first_cpu = self._last_cpu = cpu_seconds

    def is_too_long(self, cpu_seconds: float) -> bool:
        now = time.monotonic()
        if cpu_seconds > self._last_cpu:
            self._last_ran, self._last_cpu = now, cpu_seconds
        is_spinning = min(now - self._began, cpu_seconds - self._first_cpu) > self._seconds
        return is_spinning or now - self._last_ran > self._seconds


class Watch:
    """Lasts for a whole call, since a child may report more often than its programs are looked for."""

    def __init__(self, pid: int, limits: Limits) -> None:
        self._pid = pid
        self._silence_seconds = limits.silence_seconds
        self._most_bytes = min(limits.memory_bytes, psutil.virtual_memory().total * 3 // 4)
        self._programs: list[psutil.Process] = []
        self._looked = time.monotonic()

    async def until(self, reply: asyncio.Future[Any]) -> None:
        """Neither error is tried again, since the same input would do the same."""
        with suppress(psutil.NoSuchProcess):  # Its pipe will say that it has died.
            child = psutil.Process(self._pid)
            silence = _Silence(self._silence_seconds, sum(child.cpu_times()[:2]))
            while not (await asyncio.wait([reply], timeout=POLL_SECONDS))[0]:
                if silence.is_too_long(sum(child.cpu_times()[:2])):
                    raise _hung()
                if self._memory_with_programs(child) > self._most_bytes:
                    raise _out_of_memory(self._most_bytes // MEGABYTE)

    def _memory_with_programs(self, child: psutil.Process) -> int:
        if time.monotonic() - self._looked > _LOOK_FOR_PROGRAMS_SECONDS:
            self._programs, self._looked = child.children(recursive=True), time.monotonic()
        return sum(map(_memory_of, [child, *self._programs]))


def _memory_of(process: psutil.Process) -> int:
    try:
        return process.memory_info().rss
    except psutil.Error:  # It has ended.
        return 0


def _hung() -> Invalid:
    return Invalid(
        "PARSER_HUNG",
        "Reading this file made no progress for a long time, and was stopped. "
        "Save it again, or split it, and add that.",
        "读取这个文件时长时间没有进展，已停止。请重新保存或拆分后再添加。",
    )


def _out_of_memory(megabytes: int) -> TooLarge:
    return TooLarge(
        "PARSER_OUT_OF_MEMORY",
        f"Reading this file took over {megabytes:,} MB of memory, and was stopped. "
        "Split it and add the parts.",
        f"读取这个文件占用的内存超过了 {megabytes:,} MB，已停止。请拆分后分别添加。",
    )
