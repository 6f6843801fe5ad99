from typing import Annotated

from fastapi import Depends, Request

from xueji.accounts.dependencies import Admin, CurrentUser
from xueji.phone import store
from xueji.phone.schemas import PhoneStatus, PhoneSwitch
from xueji.phone.service import PhoneAccess
from xueji.runtime.database import transaction
from xueji.runtime.events import Happened, publish
from xueji.runtime.http.dependencies import CurrentRuntime
from xueji.runtime.http.routing import api_router
from xueji.runtime.schemas import Ok

router = api_router("/api/phone", "phone")


async def _phone(request: Request) -> PhoneAccess:
    phone: PhoneAccess = request.state.phone
    return phone


Phone = Annotated[PhoneAccess, Depends(_phone)]


@router.get("")
async def get_phone_access(_: CurrentUser, phone: Phone) -> Ok[PhoneStatus]:
    return Ok(data=await phone.refresh())


@router.put("")
async def switch_phone_access(
    admin: Admin, runtime: CurrentRuntime, phone: Phone, switch: PhoneSwitch
) -> Ok[PhoneStatus]:
    """Takes effect before it answers, and lasts across restarts."""
    async with transaction(runtime.db) as conn:
        await store.set_enabled(conn, switch.is_enabled)
        await publish(conn, Happened(admin.id, "phone.enabled" if switch.is_enabled else "phone.disabled"))
    return Ok(data=await phone.refresh())
