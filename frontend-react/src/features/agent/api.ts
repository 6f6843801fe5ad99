import { queryOptions } from "@tanstack/react-query";

import { api, body, unwrap, withId } from "@/lib/api/client";
import { pagedQuery, queryClient } from "@/lib/api/queries";
import type { Turn } from "@/lib/api/types";
import type { Scope } from "@/lib/scope";

import type { Viewing } from "./types";

export const conversationUrl = (id: string) => `/agent/${id}`;

export function isUnderway({ status }: Pick<Turn, "status">): boolean {
  return status === "CREATED" || status === "RUNNING";
}

export function isWaiting({ status }: Pick<Turn, "status">): boolean {
  return status.startsWith("WAITING_");
}

export function refreshConversations() {
  return queryClient.invalidateQueries({ queryKey: ["agent"] });
}

export interface Filter {
  q?: string;
  folderId?: string;
  isUnfiled?: boolean;
  isWaiting?: boolean;
}

function listConversations(query: Filter & { cursor?: string }) {
  return unwrap(api.GET("/api/agent/conversations", { params: { query } }));
}

export function conversationsQuery(filter: Filter) {
  return pagedQuery(["agent", "conversations", filter], (cursor) => listConversations({ ...filter, cursor }));
}

export const foldersQuery = pagedQuery(["agent", "folders"], (cursor) =>
  unwrap(api.GET("/api/agent/conversation-folders", { params: { query: { cursor, limit: 100 } } })),
);

export const toolsQuery = queryOptions({
  queryKey: ["agentTools"],
  queryFn: () => unwrap(api.GET("/api/agent/tools")),
  staleTime: Infinity,
});

export function taskQuery(id: string) {
  return queryOptions({
    queryKey: ["agent", "task", id],
    queryFn: () => unwrap(api.GET("/api/agent/tasks/{id}", withId(id))),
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

/** The blank conversation that is there already, or else a new one. */
export async function openBlank(folderId?: string) {
  const { items } = await listConversations({ folderId, isUnfiled: !folderId });
  const blank = items.find(({ status, title, client }) => status === "DRAFT" && !title && !client);
  return blank ?? unwrap(api.POST("/api/agent/conversations", { body: { folderId } }));
}

export interface Message {
  content: string;
  metadataFilter: Scope;
  viewing?: Viewing;
  idempotencyKey: string;
}

export function startConversation({ content, idempotencyKey, ...context }: Message) {
  const input = { goal: content, ...context };
  return unwrap(api.POST("/api/agent/tasks", { body: { input, idempotencyKey } }));
}

export function sendMessage(id: string, message: Message) {
  return unwrap(api.POST("/api/agent/tasks/{id}/messages", { ...withId(id), body: message }));
}

export function stopTurn(id: string) {
  return api.POST("/api/agent/tasks/{id}/cancel", withId(id));
}

export function retryTurn(id: string) {
  return api.POST("/api/agent/tasks/{id}/retry", withId(id));
}

export function changeConversation(id: string, change: { title: string } | { folderId: string | null }) {
  return api.PATCH("/api/agent/tasks/{id}", { ...withId(id), body: change }).then(refreshConversations);
}

export function deleteConversation(id: string) {
  return api.DELETE("/api/agent/tasks/{id}", withId(id)).then(refreshConversations);
}

export function createFolder(name: string) {
  return api.POST("/api/agent/conversation-folders", { body: { name } }).then(refreshConversations);
}

export function renameFolder(id: string, name: string) {
  return api
    .PATCH("/api/agent/conversation-folders/{id}", { ...withId(id), body: { name } })
    .then(refreshConversations);
}

export function deleteFolder(id: string) {
  return api.DELETE("/api/agent/conversation-folders/{id}", withId(id)).then(refreshConversations);
}

/** By `fetch`, because EventSource cannot send the token in a header. */
export function openStream(id: string, lastEventId: string | undefined, signal: AbortSignal) {
  const headers = { "Last-Event-ID": lastEventId };
  return body(api.GET("/api/agent/tasks/{id}/stream", { ...withId(id), headers, signal, parseAs: "stream" }));
}
