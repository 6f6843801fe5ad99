import { expect, test } from "vitest";

import { findQuote } from "./findQuote";

function marked(pieces: string[], text: string, before = "") {
  return [...findQuote(pieces, { text, before })].map(([index, { start, end }]) => [
    index,
    pieces[index]?.slice(start, end),
  ]);
}

test("follows a quote across lines, hyphens and ligatures", () => {
  expect(marked(["Intro. An ef\ufb01cient in-", "dex helps. More"], "An efficient index helps.")).toEqual([
    [0, "An ef\ufb01cient in"],
    [1, "dex helps"],
  ]);
});

test("ignores the spaces and the width of Chinese text", () => {
  expect(marked(["前言。共 ３ 层，", "很矮。"], "共3层,很矮")).toEqual([
    [0, "共 ３ 层"],
    [1, "很矮"],
  ]);
});

test("tells a repeated phrase from its twin", () => {
  expect(marked(["Total due", "Other", "Total due"], "Total due", "Total due Other")).toEqual([
    [2, "Total due"],
  ]);
});

test("finds a quote whose parts the file stores out of order", () => {
  expect(
    marked(
      ["ends in the second column", "A caption", "The sentence starts here"],
      "The sentence starts here ends in the second column",
    ),
  ).toEqual([
    [2, "The sentence starts here"],
    [0, "ends in the second column"],
  ]);
});

test("marks nothing when the words are not there", () => {
  expect(marked(["Something else entirely"], "An index helps a query")).toEqual([]);
});
