import type { KeyboardEvent } from "react";

/** Safari ends a composition before the key that ended it arrives, and marks that key only by its code. */
export function isComposing(event: { isComposing: boolean; keyCode: number }): boolean {
  return event.isComposing || event.keyCode === 229;
}

export function isSendKey(event: KeyboardEvent): boolean {
  return event.key === "Enter" && !event.shiftKey && !isComposing(event.nativeEvent);
}

/** Lets the up and down arrows walk the fields and buttons of a list, as Tab does. */
export function moveFocusWithArrows(event: KeyboardEvent) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || isComposing(event.nativeEvent)) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("input, button")];
  stops[stops.findIndex((stop) => stop === document.activeElement) + step]?.focus();
}
