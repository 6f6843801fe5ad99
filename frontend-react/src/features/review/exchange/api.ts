import { api, body, multipart, unwrap } from "@/lib/api/client";
import { pagedQuery } from "@/lib/api/queries";
import { fileNameIn, saveFile } from "@/lib/files";

import { change } from "../api";

/** With neither, every card. */
export interface Exported {
  folderId?: string;
  materialIds?: string[];
}

export async function exportCards(format: "apkg" | "csv", exported: Exported) {
  const call = api.POST("/api/reviews/export", { body: { format, ...exported }, parseAs: "blob" });
  const file = await body(call);
  saveFile(file, fileNameIn((await call).response.headers));
}

export const importsQuery = pagedQuery(["review", "imports"], (cursor) =>
  unwrap(api.GET("/api/reviews/imports", { params: { query: { cursor, limit: 10 } } })),
);

export function importPackage(file: File) {
  return change(api.POST("/api/reviews/imports", { body: { file }, bodySerializer: multipart }));
}
