import { api, ApiError } from "./api/client";
import { session } from "./session";

// A fault in a loop must not flood the log.
const MOST_REPORTS = 20;
const reported = new Set<string>();

/** Sends a fault in the web app to the error log. The server has already logged its own. */
export function reportBrowserError(error: unknown) {
  const { name, message, stack } = error instanceof Error ? error : new Error(String(error));
  if (error instanceof ApiError || name === "AbortError" || !session.get()) return;
  if (reported.has(message) || reported.size >= MOST_REPORTS) return;
  reported.add(message);
  // The query string is left out, because it can hold a question.
  const body = { message: `${name}: ${message}`, stack, location: location.pathname };
  api.POST("/api/logs/errors", { body }).catch(() => reported.delete(message));
}

export function reportUncaughtErrors() {
  // An event without an error comes from an extension, or is the browser's note on a resize loop.
  window.addEventListener("error", (event) => event.error != null && reportBrowserError(event.error));
  window.addEventListener("unhandledrejection", (event) => reportBrowserError(event.reason));
}
