"""How a card is known in Anki, and known again when it comes back. All of this is a stored format."""

from collections.abc import Mapping
from uuid import UUID

# A field that no template shows. It holds the card's id.
ID_FIELD = "XuejiId"
# Anki drops a suspension along with the learning progress, unless it is told to import that.
SUSPENDED_TAG = "xueji::suspended"


def guid_of(card: UUID, anki_guid: str | None) -> str:
    return anki_guid or card.hex


def exported_id(fields: Mapping[str, str]) -> UUID | None:
    try:
        return UUID(fields.get(ID_FIELD, ""))
    except ValueError:
        return None
