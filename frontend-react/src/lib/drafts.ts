import { useState } from "react";

const PREFIX = "xueji.draft.";

/** Unsent text that survives a reload of this tab. Give the component a `key` if `name` can change. */
export function useDraft(name: string, initial = ""): [string, (text: string) => void] {
  const [text, setText] = useState(() => sessionStorage.getItem(PREFIX + name) ?? initial);
  function change(next: string) {
    setText(next);
    try {
      if (next) sessionStorage.setItem(PREFIX + name, next);
      else forgetDraft(name);
    } catch {
      // Too long to keep. It is still on the page.
    }
  }
  return [text, change];
}

export function forgetDraft(name: string) {
  sessionStorage.removeItem(PREFIX + name);
}

export function forgetDrafts() {
  for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
}
