import type { MaterialFilter } from "@/lib/api/library";

/** The list's filter, as the address gives it. `isFlat` lists from sub-folders too, without their rows. */
export function readFilter(params: URLSearchParams): { filter: MaterialFilter; isFlat: boolean } {
  const folder = params.get("folder") ?? "";
  const q = params.get("title")?.trim() || undefined;
  const kind = (["STUDY", "WORK"] as const).find((value) => value === params.get("kind"));
  const state = (["pending", "failed"] as const).find((value) => value === params.get("state"));
  const isFlat = Boolean(q || state || (kind && !folder));
  // A name is looked for in the open folder and below it. The other flat lists are of the whole library.
  const isInFolder = !isFlat || Boolean(q && folder);
  return { filter: { folder: isInFolder ? folder : undefined, q, kind, state }, isFlat };
}
