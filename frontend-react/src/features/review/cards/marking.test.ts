import { expect, test } from "vitest";

import { dueCard } from "../fixtures";
import { filledIn } from "./marking";

function termsOf(question: string, answer: string) {
  const side = filledIn(dueCard({ kind: "cloze", question, answer }));
  const terms = side?.marked.filter(({ name }) => name === "term");
  return side && [side.source, ...(terms ?? []).map(({ start, end }) => side.source.slice(start, end))];
}

test.each([
  ["A […] has one owner.", "A mutex has one owner.", ["A mutex has one owner.", "mutex"]],
  ["【锁】[…]是一种锁。", "互斥量是一种锁。", ["【锁】互斥量是一种锁。", "互斥量"]],
  ["It runs on […].", "It runs on Node.js.", ["It runs on Node.js.", "Node.js"]],
  ["[…] follows […].", "ACK follows SYN.\n\nMore.", ["ACK follows SYN.\n\nMore.", "ACK", "SYN"]],
  ["😀 The port is […]", "443", ["😀 The port is 443", "443"]],
  ["[…] has one owner.", "A mutex", null],
])("the blanks of %s are found in its answer", (question, answer, expected) => {
  expect(termsOf(question, answer)).toEqual(expected);
});
