"""A scope from the query string. The two differ in what they mean when it names nothing."""

from typing import Annotated
from uuid import UUID

from fastapi import Depends, Query

from xueji.reviews.folders.scopes import Scope

MaterialId = Annotated[UUID | None, Query(alias="materialId")]
FolderId = Annotated[UUID | None, Query(alias="folderId")]


async def _any_decks(material: MaterialId = None, folder: FolderId = None) -> Scope:
    return Scope(material, folder, includes_folders=True)


async def _shown_decks(
    material: MaterialId = None,
    folder: FolderId = None,
    includes_folders: Annotated[
        bool, Query(alias="includesFolders", description="The folders too, and not only the main page.")
    ] = False,
) -> Scope:
    return Scope(material, folder, includes_folders)


AnyDecks = Annotated[Scope, Depends(_any_decks)]
ShownDecks = Annotated[Scope, Depends(_shown_decks)]
