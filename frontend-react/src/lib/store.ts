import { useSyncExternalStore } from "react";

/** A value that outlives components. What the server owns belongs in TanStack Query instead. */
export interface Store<T> {
  get: () => T;
  set: (value: T) => void;
  subscribe: (listener: () => void) => () => void;
}

export function createStore<T>(initial: T): Store<T> {
  let value = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      listeners.forEach((listener) => listener());
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

/** A store that survives a reload and is shared by all tabs. */
export function createSavedStore<T>(name: string, initial: T): Store<T> {
  const key = `xueji.${name}`;
  function read(): T {
    try {
      return (JSON.parse(localStorage.getItem(key) ?? "null") as T | null) ?? initial;
    } catch {
      return initial;
    }
  }
  const store = createStore(read());
  window.addEventListener("storage", (event) => {
    if (event.key === key) store.set(read());
  });
  return {
    ...store,
    set(value) {
      store.set(value);
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // Storage is full or blocked. The value still holds until the page closes.
      }
    },
  };
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}
