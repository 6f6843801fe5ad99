import type { Text } from "mdast";

import type { Span } from "@/lib/offsets";

import { spanOf, text } from "./tree";

const ENTITY = /&(?:#\d+|#x[\da-f]+|[a-z][a-z\d]*);/iy;

/**
 * The source offset of each character of a parsed value.
 *
 * The parser drops escapes, indents and quote marks, and decodes entities. So the value is nearly a
 * subsequence of its source, and one walk along both lines them up.
 */
export function locate(value: string, source: string, span: Span): number[] {
  const offsets: number[] = [];
  let at = span.start;
  for (let index = 0; index < value.length; index++) {
    let found = at;
    let length = 1;
    for (; found < span.end; found++) {
      ENTITY.lastIndex = found;
      const entity = source[found] === "&" ? ENTITY.exec(source)?.[0] : undefined;
      if (entity && !value.startsWith(entity, index)) length = entity.length;
      // A tab or a line ending can come out as a space.
      const isSpace = value[index] === " " && /\s/.test(source.charAt(found));
      if (length > 1 || isSpace || source[found] === value[index]) break;
      if (value[index] === " ") found = span.end;
    }
    offsets.push(found < span.end ? found : at);
    if (found < span.end) at = found + length;
  }
  return offsets;
}

/** Cuts a text node at indexes of its value, into pieces that still know where they came from. */
export function cut(node: Text, source: string, indexes: number[]): Text[] {
  const span = spanOf(node);
  const offsets = locate(node.value, source, span);
  const offsetOf = (index: number) => (index === 0 ? span.start : (offsets[index] ?? span.end));
  const edges = [0, ...indexes, node.value.length];
  return edges.slice(1).map((to, piece) => {
    const from = edges[piece] ?? 0;
    return text(node.value.slice(from, to), { start: offsetOf(from), end: offsetOf(to) });
  });
}

/** Cuts a text node so that each match of a global pattern is a piece of its own. */
export function isolate(node: Text, source: string, pattern: RegExp): Text[] {
  const indexes = [...node.value.matchAll(pattern)].flatMap((match) => [
    match.index,
    match.index + match[0].length,
  ]);
  return indexes.length ? cut(node, source, indexes).filter((piece) => piece.value) : [node];
}
