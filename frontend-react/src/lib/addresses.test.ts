import { expect, test } from "vitest";

import { sliceCodePoints } from "./offsets";
import { readScope, type Scope, scopeParam } from "./scope";
import { readPlace, withParams } from "./urls";

test.each<Scope>([null, { folder: "课程/a:b, c" }, { kind: "WORK" }, { materialIds: ["m1", "m2"] }])(
  "the scope %j survives an address",
  (scope) => {
    expect(readScope(new URLSearchParams(withParams("", { in: scopeParam(scope) })))).toEqual(scope);
  },
);

test.each(["start=5&end=5", "start=9&end=2", "start=-1&end=4", "start=x&end=4", "end=4"])(
  "%s highlights nothing",
  (query) => {
    expect(readPlace(new URLSearchParams(query)).span).toBeUndefined();
  },
);

test("a span in an address counts code points, as the server does", () => {
  const { span } = readPlace(new URLSearchParams("start=2&end=4"));
  expect(span && sliceCodePoints("😀𠮷索引😀", span)).toBe("索引");
});
