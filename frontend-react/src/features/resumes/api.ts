import { queryOptions } from "@tanstack/react-query";

import { api, body, multipart, unwrap, withId } from "@/lib/api/client";
import { pagedQuery, queryClient, shown } from "@/lib/api/queries";
import type { Schemas } from "@/lib/api/types";
import { saveFile } from "@/lib/files";

import type { ResumeSummary } from "./types";

export const RESUME_FILES = ".pdf,.docx,.doc,.md,.markdown,.txt,.html,.htm,.json,.png,.jpg,.jpeg,.webp";
export const POLL_MS = 700;

const atVersion = (id: string, version: string) => ({ params: { path: { id, version } } });

export const resumesQuery = pagedQuery(["resumes", "list"], (cursor) =>
  unwrap(api.GET("/api/resumes", { params: { query: { cursor } } })),
);

export function resumeQuery(id: string) {
  return queryOptions({
    queryKey: ["resumes", id],
    queryFn: () => unwrap(api.GET("/api/resumes/{id}", withId(id))),
    refetchInterval: ({ state }) => state.data?.status === "PENDING" && POLL_MS,
    // A rewrite or the agent may have saved a version.
    staleTime: 0,
  });
}

export function versionsQuery(id: string) {
  return {
    ...pagedQuery(["resumes", id, "versions"], (cursor) =>
      unwrap(api.GET("/api/resumes/{id}/versions", { params: { path: { id }, query: { cursor } } })),
    ),
    staleTime: 0,
  };
}

export function versionQuery(id: string, version: string) {
  return queryOptions({
    queryKey: ["resumes", id, "version", version],
    queryFn: () => unwrap(api.GET("/api/resumes/{id}/versions/{version}", atVersion(id, version))),
  });
}

export function diffQuery(id: string, version: string, against?: string) {
  const params = { path: { id, version }, query: { against } };
  return queryOptions({
    queryKey: ["resumes", id, "diff", version, against],
    queryFn: () => unwrap(api.GET("/api/resumes/{id}/versions/{version}/diff", { params })),
  });
}

export const importResume = (file: File) =>
  shown(api.POST("/api/resumes/import", { body: { file }, bodySerializer: multipart }));
export const startResume = (body: Schemas["NewResume"]) => shown(api.POST("/api/resumes", { body }));
export const retryImport = (id: string) => shown(api.POST("/api/resumes/{id}/retry", withId(id)));
export const skipModel = (id: string) => shown(api.POST("/api/resumes/{id}/skip-model", withId(id)));
export const renameResume = (id: string, title: string) =>
  shown(api.PATCH("/api/resumes/{id}", { ...withId(id), body: { title } }));
export const restoreVersion = (id: string, version: string) =>
  shown(api.POST("/api/resumes/{id}/versions/{version}/restore", atVersion(id, version)));
export const markSent = (application: string, versionId: string | null) =>
  shown(api.PUT("/api/resumes/applications/{id}", { ...withId(application), body: { versionId } }));

export async function deleteResume(id: string) {
  await api.DELETE("/api/resumes/{id}", withId(id));
  await queryClient.invalidateQueries({ queryKey: resumesQuery.queryKey });
}

export async function saveVersion(id: string, body: Schemas["NewResumeVersion"]) {
  try {
    const version = await unwrap(api.POST("/api/resumes/{id}/versions", { ...withId(id), body }));
    queryClient.setQueryData(versionQuery(id, version.id).queryKey, version);
    return version;
  } finally {
    // After a refusal too, which tells the page that it is behind.
    await queryClient.invalidateQueries({ queryKey: ["resumes"] });
  }
}

export function setPhoto(id: string, file: File | null) {
  return shown(
    file
      ? api.PUT("/api/resumes/{id}/photo", { ...withId(id), body: { file }, bodySerializer: multipart })
      : api.DELETE("/api/resumes/{id}/photo", withId(id)),
  );
}

export async function downloadOriginal({ id, originalFilename }: ResumeSummary) {
  const file = await body(api.GET("/api/resumes/{id}/original", { ...withId(id), parseAs: "blob" }));
  saveFile(file, originalFilename ?? "");
}
