import { expect, test } from "vitest";

import { nextStop, reordered } from "./dropping";

test("a deck takes the place that it is dropped on, and the decks below stay unranked", () => {
  expect(reordered(["a", "b", "c", "d"], "c", "a")).toEqual(["c", "a", "b"]);
  expect(reordered(["a", "b", "c", "d"], "a", "c")).toEqual(["b", "c", "a"]);
});

test("left and right reach the folders from any deck, and up and down stop at the ends", () => {
  const stops = [
    { id: "f1", kind: "folder" },
    { id: "f2", kind: "folder" },
    { id: "a", kind: "deck" },
    { id: "b", kind: "deck" },
  ] as const;
  const from = (id: string, key: string) => nextStop([...stops], id, `Arrow${key}`);
  expect([from("b", "Right"), from("b", "Left"), from("f2", "Right")]).toEqual(["f1", "f2", "f1"]);
  expect([from("b", "Up"), from("b", "Down"), from("f1", "Up")]).toEqual(["a", undefined, undefined]);
});
