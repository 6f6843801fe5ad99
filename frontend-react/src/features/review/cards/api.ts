import { keepPreviousData } from "@tanstack/react-query";

import { api, unwrap } from "@/lib/api/client";
import { pagedQuery } from "@/lib/api/queries";

import { change } from "../api";
import type { Card } from "../types";

export type Sides = Pick<Card, "question" | "answer" | "hint">;

export interface CardFilter {
  materialId?: string;
  folderId?: string;
  q?: string;
  state?: Card["state"];
  isSuspended?: boolean;
}

export function cardsQuery(filter: CardFilter) {
  const query = pagedQuery(["review", "cards", filter], (cursor) =>
    unwrap(api.GET("/api/reviews/cards", { params: { query: { ...filter, cursor, limit: 30 } } })),
  );
  return { ...query, placeholderData: keepPreviousData };
}

export function addCards(materialId: string, added: Sides[]) {
  const cards = added.map((sides) => ({ ...sides, materialId }));
  return change(api.POST("/api/reviews/cards/batch", { body: { cards } }));
}

export function editCards(cards: (Sides & { id: string })[]) {
  return change(api.PATCH("/api/reviews/cards", { body: { cards } }));
}

export function suspendCards(cardIds: string[], isSuspended: boolean) {
  return change(api.POST("/api/reviews/cards/suspend", { body: { cardIds, isSuspended } }));
}

export function deleteCards(cardIds: string[]) {
  return change(api.POST("/api/reviews/cards/delete", { body: { cardIds } }));
}
