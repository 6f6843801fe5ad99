from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from xueji.library.schemas import Kind, LibraryPath, Precision
from xueji.runtime.schemas import Localized, Schema, Text

Site = Literal["WEB", "BILIBILI", "YOUTUBE", "DOUYIN"]
CookieSite = Literal["BILIBILI", "YOUTUBE"]
LinkStatus = Literal["PENDING", "CHOOSING", "ADDED", "FAILED"]
ShareText = Annotated[Text, Field(max_length=100_000)]


class LinkOptions(Schema):
    kind: Kind = "STUDY"
    folder: LibraryPath = ""
    precision: Precision = "LOCAL"
    is_confirmed: bool = Field(
        False, description="The user may process the videos. No video is added without it."
    )


class NewLink(LinkOptions):
    url: ShareText = Field(description="A link, or a share text with one.")


class NewLinks(LinkOptions):
    text: ShareText = Field(description="Any text with links in it.")


class Part(Schema):
    number: int
    title: str
    seconds: int | None
    is_added: bool = False


class PartChoice(Schema):
    parts: list[int] = Field(min_length=1, max_length=1_000)


class LinkProgress(Schema):
    """Bytes of a video. `total` is 0 when there is nothing to count."""

    done: int = 0
    total: int = 0


class Link(Schema):
    id: UUID
    url: str
    site: Site
    status: LinkStatus = Field(description="`CHOOSING` waits for the user to pick among `parts`.")
    title: str | None
    parts: list[Part]
    progress: LinkProgress | None = Field(None, description="Null unless a worker has it now.")
    error: Localized | None
    material_id: UUID | None = Field(
        description="Set once it is `ADDED`. The material is then read as usual."
    )
    created_at: datetime


class LinkReport(Schema):
    url: str
    outcome: Literal["QUEUED", "IN_LIBRARY", "REPEATED", "REJECTED"]
    reason: Localized | None = None
    code: str | None = Field(None, description="For a rejection, its machine code.")
    link: Link | None = None


class LinkReports(Schema):
    items: list[LinkReport]


class CookieFile(Schema):
    content: Text = Field(description="A cookies.txt in Netscape's format.")


class SavedCookies(Schema):
    site: CookieSite
    saved_at: datetime


class VideoAccess(Schema):
    cookies: list[SavedCookies]
    has_douyin_key: bool = Field(description="Whether `SOCIALDATAX_API_KEY` is set.")
