import { useSearchParams } from "react-router";

import { deckUrl, withParams } from "@/lib/urls";

/** Which decks a view is about. An empty one means those of the main page. */
export interface Scope {
  materialId?: string;
  folderId?: string;
  includesFolders?: boolean;
}

export function useScope(): Scope {
  const [params] = useSearchParams();
  return {
    materialId: params.get("deck") ?? undefined,
    folderId: params.get("folder") ?? undefined,
    includesFolders: params.has("all") || undefined,
  };
}

export function scopedUrl(view: "study" | "cram" | "cards" | "log" | "statistics", scope: Scope): string {
  const values = { deck: scope.materialId, folder: scope.folderId, all: scope.includesFolders ? 1 : null };
  return `/review/${view}${withParams("", values)}`;
}

/** The page that lists what is in the scope. */
export function homeUrl({ materialId, folderId, isToday, topic }: StudyScope): string {
  if (isToday || topic) return "/today";
  if (materialId) return deckUrl(materialId);
  return folderId ? `/review/folders/${folderId}` : "/review";
}

export const TODAYS_REVIEW_URL = "/review/study?today=1";
export const GENERATION_URL = "/review/generation";
export const IMPORT_URL = "/review/import";
export const SETTINGS_URL = "/settings/review";

/** A session can also be the day's whole review, or the cards about a requirement. Both span every folder. */
export interface StudyScope extends Scope {
  isToday?: boolean;
  topic?: string;
}

export function useStudyScope(): StudyScope {
  const [params] = useSearchParams();
  const scope = useScope();
  const topic = params.get("topic");
  if (topic) return { includesFolders: true, topic };
  return params.has("today") ? { includesFolders: true, isToday: true } : scope;
}
