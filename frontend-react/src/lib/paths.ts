/** Paths in the library: names joined by "/", where "" is the top. */

/** The form in which the server keeps a path, and so the form in which it names one. */
export function cleanPath(path: string): string {
  return path
    .normalize("NFC")
    .split(/[/\\]/)
    .map((name) => name.trim())
    .filter((name) => name !== "" && name !== ".")
    .join("/");
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function isWithin(path: string, folder: string): boolean {
  return folder === "" || path === folder || path.startsWith(`${folder}/`);
}
