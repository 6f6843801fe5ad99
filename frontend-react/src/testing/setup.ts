import "@testing-library/jest-dom/vitest";

import { cleanup } from "@testing-library/react";
import { afterEach, beforeEach, vi } from "vitest";

import { startTranslating } from "@/app/i18n";
import { queryClient } from "@/lib/api/queries";
import { session } from "@/lib/session";

startTranslating();

// jsdom has no layout.
Element.prototype.scrollIntoView = vi.fn();
beforeEach(() => {
  vi.stubGlobal("matchMedia", () => Object.assign(new EventTarget(), { matches: true }));
  vi.stubGlobal(
    "ResizeObserver",
    class {
      observe = vi.fn();
      unobserve = vi.fn();
      disconnect = vi.fn();
    },
  );
});

afterEach(() => {
  cleanup();
  queryClient.clear();
  session.set(null);
  sessionStorage.clear();
});
