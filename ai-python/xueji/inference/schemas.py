from typing import Literal

from xueji.runtime.schemas import Localized, Schema


class EmbedderStatus(Schema):
    """Until the state is READY, search works by words alone."""

    state: Literal["WAITING", "DOWNLOADING", "CONVERTING", "READY", "UNAVAILABLE"]
    downloaded_bytes: int = 0
    total_bytes: int = 0
    error: Localized | None = None
