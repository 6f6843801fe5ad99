"""What the library tells the features above it. Each is published with the material's row locked."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from xueji.library.schemas import Kind, Origin
from xueji.runtime.messages import Message
from xueji.runtime.settings import Settings


@dataclass(frozen=True)
class MaterialAdded:
    owner: UUID
    material: UUID
    title: str


@dataclass(frozen=True)
class MaterialIndexed:
    """Also after a rename or a reindex, when the version is the same as before."""

    owner: UUID
    material: UUID
    title: str
    kind: Kind
    origin: Origin
    version: int
    tokens: int
    settings: Settings


@dataclass(frozen=True)
class MaterialUnreadable:
    owner: UUID
    material: UUID
    reason: Message


@dataclass(frozen=True)
class MaterialsDeleted:
    owner: UUID
    materials: Sequence[UUID]


@dataclass(frozen=True)
class KindChosen:
    owner: UUID
    materials: Sequence[UUID]
    kind: Kind
