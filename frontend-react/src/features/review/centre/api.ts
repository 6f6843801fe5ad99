import { keepPreviousData } from "@tanstack/react-query";

import { api, unwrap, withId } from "@/lib/api/client";
import { pagedQuery } from "@/lib/api/queries";

import { change } from "../api";
import type { DeckStatus } from "../types";

export function groupsQuery(filter: {
  folderId?: string;
  includesFolders?: boolean;
  q?: string;
  status?: DeckStatus[];
}) {
  const query = pagedQuery(["review", "groups", filter], (cursor) =>
    unwrap(api.GET("/api/reviews/due-groups", { params: { query: { ...filter, cursor } } })),
  );
  return { ...query, placeholderData: keepPreviousData };
}

export function createFolder(name: string) {
  return change(unwrap(api.POST("/api/reviews/folders", { body: { name } })));
}

export function renameFolder(id: string, name: string) {
  return change(api.PATCH("/api/reviews/folders/{id}", { ...withId(id), body: { name } }));
}

export function deleteFolder(id: string) {
  return change(api.DELETE("/api/reviews/folders/{id}", withId(id)));
}

/** With no folder, they go back to the main page. */
export function fileDecks(materialIds: string[], folderId: string | null) {
  return change(api.PUT("/api/reviews/materials/folder", { body: { materialIds, folderId } }));
}

/** With none, every choice is forgotten. */
export function putFirst(materialIds: string[]) {
  return change(api.PUT("/api/reviews/materials/order", { body: { materialIds } }));
}
