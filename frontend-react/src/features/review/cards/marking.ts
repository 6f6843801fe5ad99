/** Finds the words of a card to set apart: its topic, blanks, what fills them, and what goes beyond the source. */
import type { Marked } from "@/components/markdown/syntax/citation";

import type { CardContent } from "../types";

export const BLANK = "[…]";

export interface Side {
  source: string;
  marked: Marked[];
}

function occurrences(text: string, part: string, name: string): Marked[] {
  const found: Marked[] = [];
  for (
    let start = part ? text.indexOf(part) : -1;
    start >= 0;
    start = text.indexOf(part, start + part.length)
  ) {
    found.push({ start, end: start + part.length, name });
  }
  return found;
}

function beyondSource(text: string, card: CardContent): Marked[] {
  return card.beyondSource.flatMap((sentence) => occurrences(text, sentence, "beyond"));
}

/** A quoted card opens with its topic in brackets, which should not compete with the question. */
function topicOf(text: string): Marked[] {
  const topic = /^(?:\[[^\]…]+\] |【[^】]+】)/.exec(text)?.[0];
  return topic ? [{ start: 0, end: topic.length, name: "topic" }] : [];
}

export function questionOf(card: CardContent): Side {
  if (card.kind !== "cloze") return { source: card.question, marked: topicOf(card.question) };
  // A word joiner, or Markdown would read a blank and the brackets after it as a link.
  const source = card.question.replaceAll(`${BLANK}(`, `${BLANK}\u2060(`);
  return { source, marked: [...topicOf(source), ...occurrences(source, BLANK, "blank")] };
}

export function answerOf(card: CardContent): Side {
  return { source: card.answer, marked: beyondSource(card.answer, card) };
}

/** A cloze card's question with its blanks filled in. Null if the answer is not that sentence. */
export function filledIn(card: CardContent): Side | null {
  const [opening = "", ...pieces] = card.question.split(BLANK);
  if (card.kind !== "cloze" || pieces.length === 0) return null;
  // The question may begin with its topic, which the answer does not repeat.
  let topic = 0;
  while (!card.answer.startsWith(opening.slice(topic))) topic++;
  const source = opening.slice(0, topic) + card.answer;

  const marked = topicOf(source);
  let start = opening.length;
  for (const [index, piece] of pieces.entries()) {
    let end = source.indexOf(piece, start + 1);
    if (index === pieces.length - 1) {
      // The last piece is often one full stop or nothing, and the term may hold a full stop of its own.
      const line = source.slice(0, `${source}\n`.indexOf("\n", start)).trimEnd();
      if (line.endsWith(piece)) end = line.length - piece.length;
    }
    if (end <= start) return null;
    marked.push({ start, end, name: "term" });
    start = end + piece.length;
  }
  return { source, marked: [...marked, ...beyondSource(source, card)] };
}
