import { lazy } from "react";

/** The Markdown parser and its highlighter are as large as the rest of the app, so they load on demand. */
export const LazyMarkdown = lazy(async () => ({
  default: (await import("./Markdown")).Markdown,
}));
