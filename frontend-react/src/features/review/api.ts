/** What several parts of Review read. Every key begins with "review", so that one change refreshes them all. */
import { queryOptions } from "@tanstack/react-query";

import { api, unwrap, withId } from "@/lib/api/client";
import { everyReviewFolder } from "@/lib/api/lists";
import { queryClient } from "@/lib/api/queries";

import type { Scope } from "./scope";
import type { DeckStatus } from "./types";

export const BUSY_POLL_MS = 1_500;
export const IDLE_POLL_MS = 30_000;

export function refreshReview() {
  return queryClient.invalidateQueries({ queryKey: ["review"] });
}

/** Resolves once the page shows the change. */
export async function change<T>(call: Promise<T>): Promise<T> {
  const result = await call;
  await refreshReview();
  return result;
}

export const isBeingMade = (status: DeckStatus) => status === "PENDING" || status === "GENERATING";

export function overviewQuery(scope: Scope) {
  return queryOptions({
    queryKey: ["review", "overview", scope],
    queryFn: () => unwrap(api.GET("/api/reviews/overview", { params: { query: scope } })),
    refetchInterval: IDLE_POLL_MS,
  });
}

/** The whole day's cards: those of every folder, and the interview plan's. */
export const todaysReviewQuery = queryOptions({
  queryKey: ["review", "today"],
  queryFn: () => unwrap(api.GET("/api/today/review")),
  refetchInterval: IDLE_POLL_MS,
});

export const foldersQuery = queryOptions({
  queryKey: ["review", "folders"],
  // Whole, because each is a place to drop a deck.
  queryFn: everyReviewFolder,
  refetchInterval: IDLE_POLL_MS,
});

export function folderQuery(id: string) {
  return queryOptions({
    queryKey: ["review", "folder", id],
    queryFn: () => unwrap(api.GET("/api/reviews/folders/{id}", withId(id))),
  });
}

export function deckQuery(id: string) {
  return queryOptions({
    queryKey: ["review", "deck", id],
    queryFn: () => unwrap(api.GET("/api/reviews/materials/{id}", withId(id))),
    refetchInterval: ({ state }) => (state.data && isBeingMade(state.data.status) ? BUSY_POLL_MS : false),
  });
}

export function undoRating(reviewId: string) {
  return api.POST("/api/reviews/log/{id}/undo", withId(reviewId));
}
