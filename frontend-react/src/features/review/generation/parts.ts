import type { Preview } from "@/lib/api/types";
import type { Span } from "@/lib/offsets";

export interface Part extends Span {
  id: string;
  title: string;
  depth: number;
}

/** What cards can be asked for: each section with those under it, or else each page. */
export function partsOf(
  { sections, pages }: Pick<Preview, "sections" | "pages">,
  nameOf: (page: number) => string,
): Part[] {
  const titled = sections.filter(({ title }) => title);
  const top = Math.min(...titled.map(({ level }) => level));
  const parts =
    titled.length > 1 || pages.length === 0
      ? titled.map(({ title, level, start, end }, index) => {
          const next = titled.slice(index + 1).find((other) => other.level <= level);
          return {
            title,
            depth: level - top,
            start,
            end: next?.start ?? Math.max(end, titled.at(-1)?.end ?? 0),
          };
        })
      : pages.map(({ page, start, end }) => ({ title: nameOf(page), depth: 0, start, end }));
  return parts.filter(({ start, end }) => start < end).map((part, index) => ({ ...part, id: String(index) }));
}
