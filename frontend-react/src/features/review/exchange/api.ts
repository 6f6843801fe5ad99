import { api, body, multipart, unwrap } from "@/lib/api/client";
import { pagedQuery } from "@/lib/api/queries";
import { saveFile } from "@/lib/files";

import { change } from "../api";

/** With neither, every card. */
export interface Exported {
  folderId?: string;
  materialIds?: string[];
}

export async function exportCards(format: "apkg" | "csv", exported: Exported) {
  const call = api.POST("/api/reviews/export", { body: { format, ...exported }, parseAs: "blob" });
  const file = await body(call);
  const name = /filename\*=utf-8''(.+)/.exec(
    (await call).response.headers.get("Content-Disposition") ?? "",
  )?.[1];
  saveFile(file, name ? decodeURIComponent(name) : `xueji.${format}`);
}

export const importsQuery = pagedQuery(["review", "imports"], (cursor) =>
  unwrap(api.GET("/api/reviews/imports", { params: { query: { cursor, limit: 10 } } })),
);

export function importPackage(file: File) {
  return change(api.POST("/api/reviews/imports", { body: { file }, bodySerializer: multipart }));
}
