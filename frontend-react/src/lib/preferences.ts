import { useMediaQuery } from "./media";
import { createSavedStore, useStore } from "./store";

export type Language = "en" | "zh";
export type Theme = "system" | "light" | "dark";

export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", zh: "简体中文" };

export const language = createSavedStore<Language>(
  "language",
  navigator.language.startsWith("zh") ? "zh" : "en",
);
export const theme = createSavedStore<Theme>("theme", "system");

export function locale(): string {
  return language.get() === "zh" ? "zh-CN" : "en";
}

/** For what cannot be coloured by CSS, such as a diagram drawn into an image. */
export function useIsDark(): boolean {
  const chosen = useStore(theme);
  const systemIsDark = useMediaQuery("(prefers-color-scheme: dark)");
  return chosen === "system" ? systemIsDark : chosen === "dark";
}
