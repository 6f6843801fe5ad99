import { createStore } from "./store";

export interface Toast {
  text: string;
  tone: "info" | "danger";
}

export const currentToast = createStore<Toast | null>(null);

export function toast(text: string, tone: Toast["tone"] = "info") {
  currentToast.set({ text, tone });
}
