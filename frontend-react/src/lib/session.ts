import type { Session } from "./api/types";
import { createSavedStore, useStore } from "./store";

export const session = createSavedStore<Session | null>("session", null);

export function useUser() {
  return useStore(session)?.user;
}
