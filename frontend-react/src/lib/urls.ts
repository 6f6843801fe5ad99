import type { Span } from "./offsets";

type Values = Record<string, string | number | null | undefined>;

/** A query string with some values changed. An empty value removes its key. */
export function withParams(current: URLSearchParams | string, changes: Values): string {
  const params = new URLSearchParams(current);
  for (const [key, value] of Object.entries(changes)) {
    if (value == null || value === "") params.delete(key);
    else params.set(key, String(value));
  }
  const query = params.toString();
  return query && `?${query}`;
}

/** A path that came in an address, if it is a page of ours, or else the home page. */
export function ownPath(path: string | null): string {
  return path && /^\/\w/.test(path) ? path : "/";
}

/** Where to open a material, in code points. `span` is highlighted; `at` is only scrolled to. */
export interface Place {
  span?: Span;
  at?: number;
  page?: number;
  /** A second of a recording. A span or `at` needs none: its line has one. */
  time?: number;
  /** The version that the offsets count in. Without it, the current one. */
  version?: number;
}

export function readNumber(params: URLSearchParams, key: string): number | undefined {
  const value = params.get(key) ?? "";
  return /^\d+$/.test(value) ? Number(value) : undefined;
}

export function readPlace(params: URLSearchParams): Place {
  const start = readNumber(params, "start");
  const end = readNumber(params, "end");
  const span = start !== undefined && end !== undefined && start < end ? { start, end } : undefined;
  return {
    span,
    at: readNumber(params, "at"),
    page: readNumber(params, "page"),
    time: readNumber(params, "t"),
    version: readNumber(params, "version"),
  };
}

export function placeParams({ span, at, page, time, version }: Place): Values {
  return { start: span?.start, end: span?.end, at, page, t: time, version };
}

export function materialUrl(id: string, place: Place = {}): string {
  return `/library/${id}${withParams("", placeParams(place))}`;
}

export function folderUrl(folder: string): string {
  return `/library${withParams("", { folder })}`;
}

export function deckUrl(materialId: string): string {
  return `/review/decks/${materialId}`;
}

export const MODEL_SETTINGS_URL = "/settings/models";

/** `from` is the page that shows the answer, and the way back. */
export function diagnosticsUrl(answerId: string, from: string): string {
  return `/answers/${answerId}/diagnostics${withParams("", { from })}`;
}

/** The current page's query string with the source panel opened at a material, or closed. */
export function withSource(current: URLSearchParams, id: string | null, place: Place = {}): string {
  return withParams(current, { source: id, ...placeParams(place) });
}

export const postingUrl = (id: string) => `/jobs/postings/${id}`;
export const applicationUrl = (id: string) => `/jobs/applications/${id}`;
export const resumeUrl = (id: string) => `/resumes/${id}`;

/** The page that starts a guided rewrite. What is not given is chosen there. */
export function newRewriteUrl(from: {
  resume?: string;
  posting?: string | null;
  application?: string;
}): string {
  return `/resumes/rewrites/new${withParams("", from)}`;
}

/** The page that starts a quiz. `requirement` goes with `posting`. */
export function newQuizUrl(from: {
  topic?: string;
  folder?: string;
  posting?: string;
  requirement?: string;
  report?: string;
}): string {
  return `/practice/quizzes/new${withParams("", from)}`;
}

export function newInterviewUrl(application?: string): string {
  return `/practice/interviews/new${withParams("", { application })}`;
}

/** The page where the questions of a real interview are pasted. */
export function askedQuestionsUrl(application?: string): string {
  return `/practice/interviews/asked${withParams("", { application })}`;
}

export const TODAYS_REVIEW_URL = "/review/study?today=1";

/** Studies the cards about a requirement. */
export const topicReviewUrl = (topic: string) => `/review/study${withParams("", { topic })}`;
