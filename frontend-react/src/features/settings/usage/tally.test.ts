import { expect, test } from "vitest";

import type { Usage } from "@/lib/api/types";
import { formatCost } from "@/lib/format";

import { byDay, totalOf } from "./tally";

function row(day: string, feature: string, cost: number | null = null): Usage {
  return {
    day,
    feature,
    cost,
    calls: 2,
    cachedCalls: 1,
    failedCalls: 0,
    inputTokens: 100,
    outputTokens: 20,
    medianLatencyMs: null,
  };
}

test("every day of the period is charted, by the reader's calendar", () => {
  const rows = [row("2026-02-28", "answer"), row("2026-03-02", "answer"), row("2026-03-02", "summary")];
  const days = byDay(rows, "tokens", 3, new Date(2026, 2, 2, 23, 59));
  expect(days.map(({ byFeature }) => byFeature)).toEqual([
    { answer: 120 },
    {},
    { answer: 120, summary: 120 },
  ]);
  expect(days[0]?.time).toBe(new Date(2026, 1, 28).getTime());
});

test("an unknown cost is not shown as nothing, nor is a small one", () => {
  const unpriced = row("2026-03-01", "answer");
  expect(totalOf([unpriced]).cost).toBeNull();
  expect(totalOf([unpriced, row("2026-03-02", "answer", 0.5)])).toMatchObject({
    cost: 0.5,
    calls: 4,
    tokens: 240,
  });
  expect([0, 0.000123, 12.345678].map(formatCost)).toEqual(["$0.00", "$0.00012", "$12.35"]);
});
