from typing import Annotated

from fastapi import Query

from xueji.accounts.dependencies import Admin, CurrentUser
from xueji.inference.gateway import store as calls
from xueji.inference.providers import service
from xueji.inference.schemas import Limits, ModelSettings, ModelStatus, ProviderChange, Role, Trial, Usage
from xueji.inference.status import model_status
from xueji.inference.trial import try_provider
from xueji.runtime.http.dependencies import CurrentRuntime, Transaction
from xueji.runtime.http.routing import api_router
from xueji.runtime.schemas import Ok

router = api_router("/api/models", "models")


@router.get("/status")
async def get_model_status(_: CurrentUser, runtime: CurrentRuntime, conn: Transaction) -> Ok[ModelStatus]:
    return Ok(data=await model_status(conn, runtime))


@router.get("/usage")
async def get_usage(
    user: CurrentUser,
    conn: Transaction,
    days: Annotated[int, Query(ge=1, le=366)] = 30,
    utc_offset: Annotated[
        int, Query(alias="utcOffsetMinutes", ge=-840, le=840, description="480 in China.")
    ] = 0,
) -> Ok[list[Usage]]:
    """By day and feature. The caller's own, or everyone's for an admin."""
    return Ok(data=await calls.usage(conn, user.id, user.is_admin, days, utc_offset))


@router.get("/settings")
async def get_model_settings(_: Admin, runtime: CurrentRuntime, conn: Transaction) -> Ok[ModelSettings]:
    """No route returns a key."""
    return Ok(data=await service.settings(conn, runtime))


@router.put("/providers/{role}")
async def save_provider(
    admin: Admin, runtime: CurrentRuntime, conn: Transaction, role: Role, change: ProviderChange
) -> Ok[ModelSettings]:
    await service.save(conn, runtime, admin.id, role, change)
    return Ok(data=await service.settings(conn, runtime))


@router.delete("/providers/{role}")
async def remove_provider(
    admin: Admin,
    runtime: CurrentRuntime,
    conn: Transaction,
    role: Role,
    use_default: Annotated[
        bool, Query(alias="useDefault", description="Otherwise the role is left with no model.")
    ] = False,
) -> Ok[ModelSettings]:
    await service.remove(conn, runtime, admin.id, role, use_default=use_default)
    return Ok(data=await service.settings(conn, runtime))


@router.post("/providers/{role}/test")
async def test_provider(
    admin: Admin, runtime: CurrentRuntime, role: Role, change: ProviderChange
) -> Ok[Trial]:
    """Saves nothing."""
    return Ok(data=await try_provider(runtime, admin.id, role, change))


@router.put("/limits")
async def set_limits(
    admin: Admin, runtime: CurrentRuntime, conn: Transaction, limits: Limits
) -> Ok[ModelSettings]:
    await service.set_limits(conn, runtime, admin.id, limits)
    return Ok(data=await service.settings(conn, runtime))
