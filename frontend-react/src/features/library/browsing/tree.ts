import type { Folder } from "@/lib/api/types";
import { parentOf } from "@/lib/paths";
import { locale } from "@/lib/preferences";

/** The folders directly in one, in the order of a file manager: "Week 2" before "Week 10". */
export function subfolders(folders: Folder[], parent: string): Folder[] {
  return folders
    .filter(({ path }) => path !== "" && parentOf(path) === parent)
    .sort((a, b) => a.path.localeCompare(b.path, locale(), { numeric: true }));
}

/** A path and each folder above it, from the top down. */
export function ancestry(path: string): string[] {
  return path ? [...ancestry(parentOf(path)), path] : [];
}
