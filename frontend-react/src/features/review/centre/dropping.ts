/** Where a dragged deck can land, and how the keyboard gets it there. */

/** A folder, the main page (a folder with no id), or the place of another deck. */
export type Target = { name: string } & (
  { kind: "folder"; folderId: string | null } | { kind: "deck"; materialId: string }
);

/** The start of the list, as far as it changes when `moved` takes the place of `target`. */
export function reordered(ids: string[], moved: string, target: string): string[] {
  const [from, to] = [ids.indexOf(moved), ids.indexOf(target)];
  const order = ids.filter((id) => id !== moved);
  order.splice(to, 0, moved);
  return order.slice(0, Math.max(from, to) + 1);
}

interface Stop {
  id: string;
  kind: Target["kind"];
}

/** Up and down walk every stop. Left and right go round the folders, however far down the deck is. */
export function nextStop(stops: Stop[], current: string, code: string): string | undefined {
  const step = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -1, ArrowRight: 1 }[code];
  if (!step) return undefined;
  if (code === "ArrowUp" || code === "ArrowDown") {
    return stops[stops.findIndex(({ id }) => id === current) + step]?.id;
  }
  const folders = stops.filter(({ kind }) => kind === "folder");
  const at = folders.findIndex(({ id }) => id === current);
  return folders.at(at < 0 ? Math.min(0, step) : (at + step) % folders.length)?.id;
}
