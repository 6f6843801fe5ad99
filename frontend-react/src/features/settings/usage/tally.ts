/** Adds up the API's rows, each of which is one feature on one day. */
import type { Usage } from "@/lib/api/types";

export type Measure = "tokens" | "calls" | "cost";

export function totalOf(rows: Usage[]) {
  const sum = (field: "calls" | "cachedCalls" | "failedCalls" | "inputTokens" | "outputTokens" | "cost") =>
    rows.reduce((total, row) => total + (row[field] ?? 0), 0);
  return {
    calls: sum("calls"),
    cachedCalls: sum("cachedCalls"),
    failedCalls: sum("failedCalls"),
    inputTokens: sum("inputTokens"),
    outputTokens: sum("outputTokens"),
    tokens: sum("inputTokens") + sum("outputTokens"),
    // An unknown price is not a price of nothing.
    cost: rows.some(({ cost }) => cost !== null) ? sum("cost") : null,
  };
}

export interface Day {
  /** Local midnight, in milliseconds. */
  time: number;
  byFeature: Record<string, number>;
}

/** Oldest first, with the days on which nothing was used, so that the axis is even. */
export function byDay(rows: Usage[], measure: Measure, days: number, today: Date): Day[] {
  return Array.from({ length: days }, (_, index) => {
    const date = new Date(today.getFullYear(), today.getMonth(), today.getDate() - days + 1 + index);
    const day = new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()))
      .toISOString()
      .slice(0, 10);
    const used = rows
      .filter((row) => row.day === day)
      .map((row) => [row.feature, totalOf([row])[measure] ?? 0] as const);
    return { time: date.getTime(), byFeature: Object.fromEntries(used) };
  });
}
