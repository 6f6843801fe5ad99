/** Sends a large file one chunk at a time, skipping the chunks that the server already has. */
import { api, ApiError, isPassing, multipart, unwrap } from "@/lib/api/client";
import { pagedQuery } from "@/lib/api/queries";
import type { Kind, Precision } from "@/lib/api/types";

import { sha256 } from "./sha256";

const POLL_MS = 500;
// Together they outlast a restart of the server.
const RETRY_SECONDS = [1, 2, 4, 8, 15, 30];

export interface Placement {
  kind?: Kind;
  folder?: string;
  path?: string;
  precision: Precision;
}

export const unfinishedUploadsQuery = pagedQuery(["uploads"], (cursor) =>
  unwrap(api.GET("/api/rag/materials/upload/resumable", { params: { query: { cursor } } })),
);

export function discardUpload(id: string) {
  return api.DELETE("/api/rag/materials/upload/resumable/{id}", { params: { path: { id } } });
}

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Every step of a chunked upload can safely be repeated. */
async function persistently<T>(call: () => Promise<{ data?: { data: T } }>): Promise<T> {
  for (const seconds of RETRY_SECONDS) {
    try {
      return await unwrap(call());
    } catch (error) {
      if (!isPassing(error)) throw error;
      await pause(seconds * 1000);
    }
  }
  return unwrap(call());
}

export async function uploadInChunks(
  file: File,
  placement: Placement,
  signal: AbortSignal,
  onSent: (bytes: number) => void,
) {
  const body = { ...placement, filename: file.name, size: file.size };
  let upload = await persistently(() => api.POST("/api/rag/materials/upload/resumable", { body, signal }));
  const { id, chunkBytes } = upload;
  const arrived = new Map(upload.chunks.map((chunk) => [chunk.index, chunk.sha256]));
  const sha256s: string[] = [];

  for (let index = 0; index * chunkBytes < file.size; index++) {
    signal.throwIfAborted();
    const chunk = file.slice(index * chunkBytes, (index + 1) * chunkBytes);
    sha256s.push(await sha256(chunk));
    const body = { uploadId: id, index, file: chunk };
    if (arrived.get(index) !== sha256s[index])
      await persistently(() =>
        api.POST("/api/rag/materials/upload/chunk", { body, bodySerializer: multipart, signal }),
      );
    onSent(chunk.size);
  }

  const request = { params: { path: { id } }, signal };
  upload = await persistently(() =>
    api.POST("/api/rag/materials/upload/resumable/{id}/finish", { ...request, body: { sha256s } }),
  );
  while (upload.status === "JOINING") {
    await pause(POLL_MS);
    upload = await persistently(() => api.GET("/api/rag/materials/upload/resumable/{id}", request));
  }
  if (upload.error) throw new ApiError(upload.error, 503);
}
