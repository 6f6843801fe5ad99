import { queryOptions } from "@tanstack/react-query";

import { api, body, unwrap } from "@/lib/api/client";
import { pagedQuery, queryClient } from "@/lib/api/queries";
import type { Turn } from "@/lib/api/types";
import type { Scope } from "@/lib/scope";

export function isUnderway({ status }: Pick<Turn, "status">): boolean {
  return status === "CREATED" || status === "RUNNING";
}

export function refreshConversations() {
  return queryClient.invalidateQueries({ queryKey: ["agent"] });
}

export const conversationsQuery = pagedQuery(["agent", "conversations"], (cursor) =>
  unwrap(api.GET("/api/agent/conversations", { params: { query: { cursor } } })),
);

export function taskQuery(id: string) {
  return queryOptions({
    queryKey: ["agent", "task", id],
    queryFn: () => unwrap(api.GET("/api/agent/tasks/{id}", { params: { path: { id } } })),
  });
}

/** Newest first. */
export function turnsQuery(id: string) {
  return pagedQuery(["agent", "turns", id], (cursor) =>
    unwrap(
      api.GET("/api/agent/tasks/{id}/messages", { params: { path: { id }, query: { cursor, limit: 20 } } }),
    ),
  );
}

export function startConversation(goal: string, metadataFilter: Scope) {
  return unwrap(api.POST("/api/agent/tasks", { body: { input: { goal, metadataFilter } } }));
}

export function sendMessage(id: string, content: string, metadataFilter: Scope) {
  return api.POST("/api/agent/tasks/{id}/messages", {
    params: { path: { id } },
    body: { content, metadataFilter },
  });
}

export function stopTurn(id: string) {
  return api.POST("/api/agent/tasks/{id}/cancel", { params: { path: { id } } });
}

export function retryTurn(id: string) {
  return api.POST("/api/agent/tasks/{id}/retry", { params: { path: { id } } });
}

export function renameConversation(id: string, title: string) {
  return api.PATCH("/api/agent/tasks/{id}", { params: { path: { id } }, body: { title } });
}

export function deleteConversation(id: string) {
  return api.DELETE("/api/agent/tasks/{id}", { params: { path: { id } } });
}

/** By `fetch`, because EventSource cannot send the token in a header. */
export function openStream(id: string, lastEventId: string | undefined, signal: AbortSignal) {
  const headers = { "Last-Event-ID": lastEventId };
  return body(
    api.GET("/api/agent/tasks/{id}/stream", { params: { path: { id } }, headers, signal, parseAs: "stream" }),
  );
}
