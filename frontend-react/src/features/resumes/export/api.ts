import { keepPreviousData, queryOptions } from "@tanstack/react-query";

import { api, body, unwrap } from "@/lib/api/client";
import { fileNameIn, saveFile } from "@/lib/files";

import type { ResumeDocument } from "../types";

export const FORMATS = ["pdf", "docx", "md", "html", "json"] as const;

// The last pages stay in view while the next are made. Each pause in typing makes more, so none is kept.
const LIVE = { placeholderData: keepPreviousData, staleTime: Infinity, gcTime: 0 };

export function previewQuery(id: string, document: ResumeDocument) {
  return queryOptions({
    ...LIVE,
    queryKey: ["resumePages", id, "preview", document],
    queryFn: ({ signal }) =>
      unwrap(api.POST("/api/resumes/{id}/preview", { params: { path: { id } }, body: document, signal })),
  });
}

export function screenerQuery(id: string, document: ResumeDocument) {
  return queryOptions({
    ...LIVE,
    queryKey: ["resumePages", id, "screener", document],
    queryFn: ({ signal }) =>
      unwrap(api.POST("/api/resumes/{id}/screener", { params: { path: { id } }, body: document, signal })),
  });
}

/** Resolves with the characters that a PDF could not draw. */
export async function download(id: string, document: ResumeDocument, format: (typeof FORMATS)[number]) {
  const params = { path: { id }, query: { format } };
  const call = api.POST("/api/resumes/{id}/export", { params, body: document, parseAs: "blob" });
  const file = await body(call);
  const { headers } = (await call).response;
  saveFile(file, fileNameIn(headers));
  return decodeURIComponent(headers.get("X-Missing-Characters") ?? "");
}
