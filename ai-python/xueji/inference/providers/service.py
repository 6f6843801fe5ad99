"""Changes to providers and limits. Only an admin reaches these."""

from dataclasses import dataclass
from uuid import UUID

from xueji.inference.providers import configuration, store
from xueji.inference.providers.configuration import ROLES
from xueji.inference.providers.presets import DIALECTS
from xueji.inference.schemas import Limits, ModelSettings, Preset, Provider, ProviderChange, Role
from xueji.runtime.context import Runtime
from xueji.runtime.database import Connection, lock
from xueji.runtime.encryption import encrypt
from xueji.runtime.errors import Conflict
from xueji.runtime.events import Happened, publish


@dataclass(frozen=True)
class ModelsChanged:
    """Work that was waiting for a key or for budget may be able to go on."""

    runtime: Runtime


async def settings(conn: Connection, runtime: Runtime) -> ModelSettings:
    configured = await configuration.load(conn, runtime.settings)
    return ModelSettings(
        roles=[configured.setting(role) for role in ROLES],
        presets=[Preset(id=preset, **vars(dialect)) for preset, dialect in DIALECTS.items()],
        limits=await store.limits(conn),
    )


async def save(conn: Connection, runtime: Runtime, admin: UUID, role: Role, change: ProviderChange) -> None:
    await _begin_change(conn, runtime, role)
    before = (await store.providers(conn)).get(role)
    key = encrypt(runtime.settings, change.api_key) if change.api_key else None
    if (
        change.api_key is None
        and before
        and before["provider"]
        and Provider(**before["provider"]).base_url == change.base_url
    ):
        key = before["encrypted_key"]
    await store.set_provider(conn, role, without_key(change), key)
    await _announce(conn, runtime, admin, f"{role}: {change.model}")


async def remove(conn: Connection, runtime: Runtime, admin: UUID, role: Role, *, use_default: bool) -> None:
    """Forgets the role's key too."""
    await _begin_change(conn, runtime, role)
    await store.delete_provider(conn, role)
    if not use_default and (await configuration.load(conn, runtime.settings)).endpoint(role):
        await store.set_provider(conn, role, None, None)
    await _announce(conn, runtime, admin, role)


async def set_limits(conn: Connection, runtime: Runtime, admin: UUID, limits: Limits) -> None:
    await store.set_limits(conn, limits)
    await _announce(conn, runtime, admin, "limits")


def without_key(change: ProviderChange) -> Provider:
    return Provider(**change.model_dump(exclude={"api_key"}))


async def _begin_change(conn: Connection, runtime: Runtime, role: Role) -> None:
    await lock(conn, "providers")
    if (await configuration.load(conn, runtime.settings)).setting(role).source == "environment":
        raise Conflict(
            "SET_BY_ENVIRONMENT",
            "This model is set by the XUEJI_CHAT_ settings. Remove them and restart to change it here.",
            "这个模型由 XUEJI_CHAT_ 系列设置指定。删除这些设置并重启后，才能在这里修改。",
        )


async def _announce(conn: Connection, runtime: Runtime, admin: UUID, what: str) -> None:
    await publish(conn, Happened(admin, "models.changed", what))
    await publish(conn, ModelsChanged(runtime))
