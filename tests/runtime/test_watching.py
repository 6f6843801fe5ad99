import asyncio
import errno
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.support.programs import run_and_report
from tests.support.stack import PATIENCE_SECONDS, eventually, in_background
from xueji.runtime.errors import XuejiError
from xueji.runtime.jobs.children import ChildPool
from xueji.runtime.jobs.watching import Limits

MEMORY = 300 * 2**20


@pytest.fixture
def pool():
    yield (children := ChildPool())
    children.close()


async def test_a_silent_child_is_killed_with_the_program_that_it_started(pool, tmp_path):
    await pool.call(time.sleep, 0)
    script = f"import os, time; open({str(tmp_path / 'pid')!r}, 'w').write(str(os.getpid())); time.sleep(600)"
    with pytest.raises(XuejiError) as raised:
        await pool.call(subprocess.run, [sys.executable, "-S", "-c", script], limits=Limits(MEMORY, 2))
    assert raised.value.code == "PARSER_HUNG"

    async def has_ended():
        try:
            return psutil.Process(int((tmp_path / "pid").read_text())).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    await eventually(has_ended)


async def test_a_spinning_child_is_killed_but_one_that_gets_little_cpu_is_not(pool):
    work = "until = time.process_time() + 0.03\n    while time.process_time() < until: pass"
    starved = f"import time\nfor _ in range(8):\n    time.sleep(0.2)\n    {work}"
    await pool.call(time.sleep, 0)
    await pool.call(exec, starved, limits=Limits(MEMORY, 1.5))
    with pytest.raises(XuejiError) as raised:
        await pool.call(exec, "while True: pass", limits=Limits(MEMORY, 0.2))
    assert raised.value.code == "PARSER_HUNG"


async def test_a_child_that_eats_memory_is_killed_and_the_next_call_works(pool):
    hog = f"import time; held = b'x' * {2 * MEMORY}; time.sleep(600)"
    with pytest.raises(XuejiError) as raised:
        await pool.call(exec, hog, limits=Limits(MEMORY, 600))
    assert raised.value.code == "PARSER_OUT_OF_MEMORY"
    assert await pool.call(abs, -1, limits=Limits(MEMORY, 600)) == 1


async def test_the_memory_of_a_program_that_the_child_started_counts_too(pool):
    hog = [sys.executable, "-S", "-c", f"import time; held = b'x' * {MEMORY}; time.sleep(60)"]
    with pytest.raises(XuejiError) as raised:
        await pool.call(subprocess.run, hog, limits=Limits(MEMORY, 600))
    assert raised.value.code == "PARSER_OUT_OF_MEMORY"


async def test_it_counts_though_the_child_keeps_reporting_progress(pool):
    async def ignore(*progress):
        pass

    hog = [sys.executable, "-S", "-c", f"import time; held = b'x' * {MEMORY}; time.sleep(20)"]
    with pytest.raises(XuejiError) as raised:
        await pool.call(run_and_report, hog, on_progress=ignore, limits=Limits(MEMORY, 600))
    assert raised.value.code == "PARSER_OUT_OF_MEMORY"


async def test_a_long_call_holds_up_no_other_child_and_none_of_the_loops_threads(pool):
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(1))
    async with in_background(pool.call(time.sleep, 600)), asyncio.timeout(PATIENCE_SECONDS):
        await asyncio.sleep(0)
        assert await pool.call(abs, -1) == 1
        assert await asyncio.to_thread(abs, -2) == 2


async def test_a_disk_that_fills_under_a_child_is_told_by_its_name(pool):
    with pytest.raises(XuejiError) as raised:
        await pool.call(exec, f"raise OSError({errno.ENOSPC}, 'No space left on device')")
    assert raised.value.code == "DISK_FULL"
