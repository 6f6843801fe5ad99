import { expect, test } from "vitest";

import { partsOf } from "./parts";

const section = (title: string, level: number, start: number, end: number) =>
  ({ title, level, start, end, page: null, summary: "", summaryMode: "extractive" }) as const;

test("a section reaches to the end of those under it", () => {
  const sections = [section("A", 2, 0, 5), section("A1", 3, 5, 20), section("B", 2, 20, 30)];
  expect(partsOf({ sections, pages: [] }, String)).toMatchObject([
    { title: "A", depth: 0, start: 0, end: 20 },
    { title: "A1", depth: 1, start: 5, end: 20 },
    { title: "B", depth: 0, start: 20, end: 30 },
  ]);
});

test("a document with no outline offers its pages that have text", () => {
  const pages = [
    { page: 1, start: 0, end: 0 },
    { page: 2, start: 0, end: 9 },
  ];
  expect(partsOf({ sections: [], pages }, String)).toMatchObject([{ title: "2", start: 0, end: 9 }]);
});
