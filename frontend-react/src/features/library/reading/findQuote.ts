/**
 * Finds a quote among the pieces of text that pdf.js reads from a page.
 *
 * The server read the page with another library, put it in reading order and joined its lines. So only
 * letters and digits are compared, and a quote may be found as several runs.
 */
import type { Span } from "@/lib/offsets";

// A shorter run would match by chance.
const SHORTEST_RUN = 8;

export interface Quote {
  text: string;
  /** The page's text before it, which tells a repeated phrase from its twins. */
  before: string;
}

const fold = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

function occurrences(text: string, part: string): number[] {
  const found = [];
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) found.push(at);
  return found;
}

function findRuns(page: string, quote: string, before: string): Span[] {
  const whole = occurrences(page, quote);
  const start = whole[occurrences(before, quote).length] ?? whole.at(-1);
  if (start !== undefined) return [{ start, end: start + quote.length }];

  const runs: Span[] = [];
  for (let from = 0; from + SHORTEST_RUN <= quote.length;) {
    let length = SHORTEST_RUN - 1;
    while (from + length < quote.length && page.includes(quote.slice(from, from + length + 1))) length++;
    if (length < SHORTEST_RUN) {
      from++;
      continue;
    }
    const places = occurrences(page, quote.slice(from, from + length));
    const at = places.find((place) => place >= (runs.at(-1)?.end ?? 0)) ?? places[0] ?? 0;
    runs.push({ start: at, end: at + length });
    from += length;
  }
  return runs;
}

/** For each piece that holds part of the quote, by its index, the span of it to mark. */
export function findQuote(pieces: string[], quote: Quote): Map<number, Span> {
  let page = "";
  const origins: (Span & { piece: number })[] = [];
  pieces.forEach((text, piece) => {
    let start = 0;
    for (const character of text) {
      page += fold(character);
      while (origins.length < page.length) origins.push({ piece, start, end: start + character.length });
      start += character.length;
    }
  });

  const marks = new Map<number, Span>();
  const wanted = [...quote.text].map(fold).join("");
  if (!wanted) return marks;
  for (const run of findRuns(page, wanted, [...quote.before].map(fold).join(""))) {
    for (const { piece, start, end } of origins.slice(run.start, run.end)) {
      const known = marks.get(piece) ?? { start, end };
      marks.set(piece, { start: Math.min(known.start, start), end: Math.max(known.end, end) });
    }
  }
  return marks;
}
