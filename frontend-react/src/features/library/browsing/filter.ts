import type { MaterialFilter } from "@/lib/api/library";

/** The list's filter, as the address gives it. `isFlat` lists from the whole library, without folders. */
export function readFilter(params: URLSearchParams): { filter: MaterialFilter; isFlat: boolean } {
  const folder = params.get("folder") ?? "";
  const q = params.get("title")?.trim() || undefined;
  const kind = (["STUDY", "WORK"] as const).find((value) => value === params.get("kind"));
  const state = (["pending", "failed"] as const).find((value) => value === params.get("state"));
  const isFlat = Boolean(q || state || (kind && !folder));
  return { filter: { folder: isFlat ? undefined : folder, q, kind, state }, isFlat };
}
