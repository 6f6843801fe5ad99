import { type InfiniteData, queryOptions } from "@tanstack/react-query";

import { api, multipart, unwrap } from "@/lib/api/client";
import { type Page, pagedQuery, queryClient, refreshEverything } from "@/lib/api/queries";
import type { Schemas } from "@/lib/api/types";

export type Posting = Schemas["Posting"];
export type WholePosting = Schemas["WholePosting"];
export type AddedPosting = Schemas["AddedPosting"];
export type Requirement = Schemas["Requirement"];
export type RequirementCorrection = Schemas["RequirementCorrection"];

const POLL_MS = 1_000;

export function postingsQuery(q: string) {
  return {
    ...pagedQuery(["postings", "found", q], (cursor) =>
      unwrap(api.GET("/api/career/postings", { params: { query: { cursor, q } } })),
    ),
    staleTime: 0,
    refetchInterval: ({ state }: { state: { data?: InfiniteData<Page<Posting>> } }) =>
      state.data?.pages.some(({ items }) => items.some(({ status }) => status === "PENDING"))
        ? POLL_MS
        : false,
  };
}

export function postingQuery(id: string) {
  return queryOptions({
    queryKey: ["postings", "whole", id],
    queryFn: () => unwrap(api.GET("/api/career/postings/{id}", { params: { path: { id } } })),
    refetchInterval: ({ state }) => (state.data?.status === "PENDING" ? POLL_MS : false),
  });
}

export function trackedQuery(postingId: string) {
  return queryOptions({
    queryKey: ["applications", "ofPosting", postingId],
    queryFn: () =>
      unwrap(api.GET("/api/career/applications", { params: { query: { postingId, limit: 1 } } })),
    staleTime: 0,
  });
}

export const refreshPostings = () => queryClient.invalidateQueries({ queryKey: ["postings"] });

export function addPostings(body: { texts: string[]; urls: string[] }) {
  return unwrap(api.POST("/api/career/postings/batch", { body }));
}

export function uploadPosting(file: File) {
  return unwrap(
    api.POST("/api/career/postings/upload", {
      body: { file },
      bodySerializer: multipart,
    }),
  );
}

// The requirement map and the plan are made from a posting, so a change to one may show anywhere.
export async function correct(id: string, body: Schemas["PostingCorrection"]) {
  await api.PATCH("/api/career/postings/{id}", { params: { path: { id } }, body });
  await refreshEverything();
}

export async function analyseAgain(id: string) {
  await api.POST("/api/career/postings/{id}/analyse", { params: { path: { id } } });
  await refreshEverything();
}

export async function skipModel(id: string) {
  await api.POST("/api/career/postings/{id}/skip-model", { params: { path: { id } } });
  await refreshPostings();
}

export function deletePostings(postingIds: string[]) {
  return api.POST("/api/career/postings/delete", { body: { postingIds } });
}

export function track(postingId: string) {
  const body = { postingId } as Schemas["ApplicationFields"];
  return unwrap(api.POST("/api/career/applications", { body }));
}
