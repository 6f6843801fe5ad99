from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import asyncpg
from typer import Exit, Option

from xueji.cli.console import say
from xueji.cli.doctor.findings import Finding, Verdict
from xueji.cli.session import run_on_instance
from xueji.runtime.context import Runtime
from xueji.runtime.errors import XuejiError
from xueji.runtime.messages import Message, some
from xueji.runtime.migrations import is_current
from xueji.runtime.settings import Settings

DATABASE = Message("Database", "数据库")


class _Report:
    def __init__(self) -> None:
        self.faults = 0

    def add(self, subject: Message, finding: Finding) -> None:
        self.faults += finding.verdict is Verdict.BROKEN
        say(f"{finding.verdict.value}  {subject}{Message(': ', '：')}{finding.message}")

    @contextmanager
    def surviving(self, subject: Message) -> Iterator[None]:
        """A check that cannot run has failed, and the others still run."""
        try:
            yield
        except XuejiError as error:
            self.add(subject, Finding(Verdict.BROKEN, error.message))
        except (OSError, asyncpg.PostgresError) as error:
            self.add(subject, Finding(Verdict.BROKEN, Message.verbatim(str(error))))


def doctor(
    try_models: Annotated[
        bool, Option("--try-models", help="Call each model once. It costs a few tokens.")
    ] = False,
) -> None:
    """Check the set-up, and say what to do about each fault. Xueji may be running or not."""
    from xueji.cli.doctor import instance, machine, services

    settings, report = Settings(), _Report()
    for subject, check in (
        (Message("Data folder", "数据目录"), machine.data_folder),
        (Message("Installation", "安装"), machine.installation),
        (Message("Storage", "文件存储"), services.storage),
        (Message.verbatim("Redis"), services.redis),
        (Message.verbatim("Kafka"), services.kafka),
    ):
        with report.surviving(subject):
            for finding in check(settings):
                report.add(subject, finding)

    async def look_inside(runtime: Runtime) -> None:
        checks = {DATABASE: instance.database(runtime)}
        if await is_current(runtime.db):
            checks[Message("Files", "文件")] = instance.stored_files(runtime)
            checks[Message("Workers", "后台进程")] = instance.workers(runtime)
            checks[Message("Models", "模型")] = instance.models(runtime, calls_them=try_models)
        for subject, findings in checks.items():
            with report.surviving(subject):
                async for finding in findings:
                    report.add(subject, finding)

    with report.surviving(DATABASE):
        run_on_instance(look_inside)
    if report.faults:
        say(Message(f"Found {some(report.faults, 'fault')}.", f"发现 {report.faults} 处故障。"))
        raise Exit(1)
    say(Message("Found no fault.", "未发现故障。"))
