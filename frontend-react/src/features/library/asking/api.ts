import { queryOptions } from "@tanstack/react-query";

import { api, unwrap } from "@/lib/api/client";
import { pagedQuery, queryClient } from "@/lib/api/queries";
import type { Scope } from "@/lib/scope";

const PASSAGES_SHOWN = 20;
const ANSWER_POLL_MS = 300;

export function searchQuery(question: string, metadataFilter: Scope) {
  return queryOptions({
    queryKey: ["search", question, metadataFilter],
    queryFn: ({ signal }) =>
      unwrap(
        api.POST("/api/rag/search", { body: { question, metadataFilter, topK: PASSAGES_SHOWN }, signal }),
      ),
  });
}

export const historyQuery = pagedQuery(["history"], (cursor) =>
  unwrap(api.GET("/api/rag/query/history", { params: { query: { cursor } } })),
);

export function askedQuery(id: string) {
  return queryOptions({
    queryKey: ["asked", id],
    queryFn: () => unwrap(api.GET("/api/rag/query/tasks/{id}", { params: { path: { id } } })),
    refetchInterval: ({ state }) => (state.data?.status === "PENDING" ? ANSWER_POLL_MS : false),
  });
}

/** As a durable task, so that a reload while it runs loses nothing. */
export async function ask(question: string, metadataFilter: Scope) {
  const asked = await unwrap(api.POST("/api/rag/query/tasks", { body: { question, metadataFilter } }));
  void queryClient.invalidateQueries(historyQuery);
  return asked;
}

export async function forget(id: string) {
  await api.DELETE("/api/rag/query/history/{id}", { params: { path: { id } } });
  await queryClient.invalidateQueries(historyQuery);
}
