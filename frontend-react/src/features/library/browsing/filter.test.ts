import { expect, test } from "vitest";

import { readFilter } from "./filter";

test.each([
  ["", { folder: "" }, false],
  ["folder=Courses&kind=WORK", { folder: "Courses", kind: "WORK" }, false],
  ["folder=Courses&title=lock", { folder: "Courses", q: "lock" }, true],
  ["title=lock", { q: "lock" }, true],
  ["state=failed", { state: "failed" }, true],
])("the list at ?%s", (search, filter, isFlat) => {
  expect(readFilter(new URLSearchParams(search))).toEqual({ filter, isFlat });
});
