/** The admin's view of the models. Each change resolves once the page shows its effect. */
import { queryOptions } from "@tanstack/react-query";

import { api, unwrap } from "@/lib/api/client";
import { shown } from "@/lib/api/queries";
import type { Limits, ProviderChange, Role } from "@/lib/api/types";

const EMBEDDING_POLL_MS = 2_000;

export const settingsQuery = queryOptions({
  queryKey: ["models", "settings"],
  queryFn: () => unwrap(api.GET("/api/models/settings")),
});

export const embeddersQuery = queryOptions({
  queryKey: ["models", "embedders"],
  queryFn: () => unwrap(api.GET("/api/models/embedder")),
  refetchInterval: ({ state }) =>
    state.data?.options.some(({ isInUse, passagesLeft }) => isInUse && passagesLeft > 0)
      ? EMBEDDING_POLL_MS
      : false,
});

export const unsummarisedQuery = queryOptions({
  queryKey: ["models", "unsummarised"],
  queryFn: () => unwrap(api.GET("/api/rag/summaries")),
});

export function saveProvider(role: Role, body: ProviderChange) {
  return shown(api.PUT("/api/models/providers/{role}", { params: { path: { role } }, body }));
}

export function testProvider(role: Role, body: ProviderChange) {
  return unwrap(api.POST("/api/models/providers/{role}/test", { params: { path: { role } }, body }));
}

export function removeProvider(role: Role, { useDefault }: { useDefault: boolean }) {
  return shown(
    api.DELETE("/api/models/providers/{role}", { params: { path: { role }, query: { useDefault } } }),
  );
}

export function saveLimits(body: Limits) {
  return shown(api.PUT("/api/models/limits", { body }));
}

export function switchEmbedder(id: string) {
  return shown(api.PUT("/api/models/embedder", { body: { id } }));
}

export function writeSummaries() {
  return shown(api.POST("/api/rag/summaries"));
}
