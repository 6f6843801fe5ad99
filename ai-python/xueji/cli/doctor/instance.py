"""Checks of the database, and of what it knows."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime

from xueji.accounts.setup import admin_id
from xueji.cli.doctor.findings import Finding, Verdict, broken, fine, worth_a_look
from xueji.inference.providers import configuration
from xueji.inference.schemas import ProviderChange
from xueji.inference.trial import try_provider
from xueji.operations import files
from xueji.operations.jobs import service as jobs
from xueji.runtime.context import Runtime
from xueji.runtime.database import snapshot
from xueji.runtime.messages import Message, some
from xueji.runtime.migrations import is_current

CLOCK_SECONDS = 30
BACKLOG_SECONDS = 600
CROWDED = 0.8


async def database(runtime: Runtime) -> AsyncIterator[Finding]:
    ((version, vector, is_durable, used, most, now),) = await runtime.db.fetch(
        """SELECT current_setting('server_version'),
                  (SELECT extversion FROM pg_extension WHERE extname = 'vector'),
                  current_setting('fsync') = 'on' AND current_setting('synchronous_commit') <> 'off',
                  (SELECT sum(numbackends) FROM pg_stat_database),
                  current_setting('max_connections')::int, now()"""
    )
    yield fine(f"PostgreSQL {version}, pgvector {vector}.", f"PostgreSQL {version}，pgvector {vector}。")
    if not is_durable:
        yield worth_a_look(
            "fsync or synchronous_commit is off, so a power cut can lose accepted work.",
            "fsync 或 synchronous_commit 已关闭，断电可能丢失已接受的内容。",
        )
    if used > CROWDED * most:
        yield worth_a_look(
            f"{used} of {most} connections are in use. Raise max_connections.",
            f"{most} 个连接已用去 {used} 个，请调高 max_connections。",
        )
    if (apart := round(abs((datetime.now(UTC) - now).total_seconds()))) > CLOCK_SECONDS:
        yield worth_a_look(f"Its clock is {apart} s from this host's.", f"数据库时钟与本机相差 {apart} 秒。")
    if not await is_current(runtime.db):
        yield worth_a_look(
            "Its tables are missing or behind, so nothing in them is checked. The next start updates them.",
            "数据表尚未创建或版本较旧，未检查其中的内容。下次启动时会更新。",
        )
    elif not await admin_id(runtime.db):
        yield worth_a_look(
            "There is no admin. Open the link that the next start prints.",
            "还没有管理员。请打开下次启动时显示的链接。",
        )


async def stored_files(runtime: Runtime) -> AsyncIterator[Finding]:
    async with snapshot(runtime.db) as conn:
        named = await files.named(conn)
    missing = named - {file.key for file in await files.listed(runtime.storage)}
    if missing:
        async with snapshot(runtime.db) as conn:
            missing &= await files.named(conn)  # Some may have been deleted meanwhile.
    if missing:
        yield broken(
            f"The storage lacks {len(missing)} of {some(len(named), 'file')}, such as {min(missing)}. "
            "Check XUEJI_STORAGE_URL, or restore a backup.",
            f"{len(named)} 个文件中有 {len(missing)} 个不在存储中，例如 {min(missing)}。"
            "请检查 XUEJI_STORAGE_URL，或从备份恢复。",
        )
    else:
        yield fine(f"None of {some(len(named), 'file')} is missing.", f"{len(named)} 个文件均未丢失。")


async def workers(runtime: Runtime) -> AsyncIterator[Finding]:
    overview = await jobs.overview(runtime.db)
    roles = ", ".join(one.role for one in overview.processes if one.is_alive)
    yield (
        fine(f"Running: {roles}.", f"运行中：{roles}。")
        if roles
        else fine("Xueji is not running.", "学迹未在运行。")
    )
    if roles and (unserved := [load for load in overview.queues if not load.slots]):
        names, due = ", ".join(load.name for load in unserved), sum(load.due for load in unserved)
        yield (broken if due else worth_a_look)(
            f"No worker serves {names}, with {some(due, 'job')} due. Start one, or drop the --without flags.",
            f"没有后台进程处理 {names}，{due} 项任务在等待。请启动后台进程，或去掉 --without 参数。",
        )
    for load in overview.queues:
        if load.slots and load.oldest_seconds > BACKLOG_SECONDS:
            minutes = round(load.oldest_seconds / 60)
            yield worth_a_look(
                f"A job has waited {minutes} minutes in {load.name}. More workers would help.",
                f"{load.name} 中有任务已等待 {minutes} 分钟，可以增加后台进程。",
            )
    if failed := sum(load.failed for load in overview.queues):
        yield worth_a_look(
            f"{some(failed, 'job')} failed lately. See Settings, System.",
            f"最近有 {failed} 项任务失败，详见“设置”中的“系统”。",
        )


async def models(runtime: Runtime, *, calls_them: bool) -> AsyncIterator[Finding]:
    configured, admin = await configuration.load(runtime.db, runtime.settings), await admin_id(runtime.db)
    if not configured.endpoint("chat"):
        yield fine(
            "No chat model is set, so answers and cards are quoted.",
            "未设置对话模型，回答和卡片均为原文摘录。",
        )
    for role in configuration.ROLES:
        if (endpoint := configured.endpoint(role)) is None:
            continue
        name = f"{role}: {endpoint.model} ({endpoint.host})"
        if configured.setting(role).key == "unreadable":
            yield broken(
                f"{name}. Its key was saved under another XUEJI_SECRET_KEY. Set that, or enter it again.",
                f"{name}。其密钥是用另一个 XUEJI_SECRET_KEY 保存的，请恢复原值或重新填写。",
            )
        elif calls_them and admin:
            trial = await try_provider(runtime, admin, role, ProviderChange(**dict(endpoint.provider)))
            yield Finding(
                Verdict.FINE if trial.ok else Verdict.BROKEN, Message(f"{name}.", f"{name}。") + trial.message
            )
        else:
            yield fine(f"{name}, not called.", f"{name}，未调用。")
