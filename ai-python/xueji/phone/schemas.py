from typing import Literal

from pydantic import Field

from xueji.runtime.schemas import Localized, Schema

PhoneState = Literal["OFF", "ON", "ALWAYS_ON", "NO_NETWORK", "FAILED"]


class PhoneSwitch(Schema):
    is_enabled: bool


class PhoneStatus(PhoneSwitch):
    state: PhoneState = Field(
        description="ALWAYS_ON: `--host` already lets other machines in, whatever the switch says. "
        "NO_NETWORK and FAILED: switched on but not listening. Xueji keeps trying."
    )
    urls: list[str] = Field(description="For the QR code, the likeliest first.")
    reason: Localized | None = Field(description="Explains any state but OFF and ON.")
    notice: Localized = Field(description="That it is plain HTTP and needs sign-in. Show it by the switch.")
