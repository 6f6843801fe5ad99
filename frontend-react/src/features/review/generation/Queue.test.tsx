import { screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test } from "vitest";

import { modelStatus } from "@/testing/fixtures";
import { renderPage } from "@/testing/render";
import { serve } from "@/testing/server";

import { GenerationPage } from "./GenerationPage";

const queued = (title: string, state = "WAITING", stage: string | null = null) => ({
  materialId: title,
  title,
  state,
  stage,
  estimatedTokens: 12_345,
});

test("the line shows its stage and the spent budget, and is reordered, paused and shortened", async () => {
  const line = { hasModel: true, isPaused: false, offerCount: 0, queuedCount: 4, queuedTokens: 49_380 };
  const items = [queued("A", "RUNNING", "curate"), queued("B"), queued("C"), queued("D")];
  const orders: unknown[] = [];
  serve({
    "GET /api/models/status": () => modelStatus({ isPaused: true, dailyTokens: 10 }),
    "GET /api/reviews/generation": () => line,
    "GET /api/reviews/generation/queue": () => ({ items, nextCursor: null }),
    "PUT /api/reviews/generation/order": async (request) => orders.push(await request.json()),
    "PUT /api/reviews/generation/pause": async (request) =>
      Object.assign(line, await request.json()) as object,
    "DELETE /api/reviews/materials/D/run": () => items.pop(),
  });
  renderPage(<GenerationPage />);
  expect(await screen.findByText("Writing cards · About 12,000 tokens")).toBeVisible();
  expect(screen.getByText(/paused until midnight/)).toBeVisible();
  expect(screen.queryByRole("button", { name: "Move B up" })).toBeNull();

  await userEvent.click(screen.getByRole("button", { name: "Move D up" }));
  await waitFor(() => expect(orders).toEqual([{ materialIds: ["B", "D"] }]));
  await userEvent.click(screen.getByRole("button", { name: "Pause" }));
  expect(await screen.findByRole("button", { name: "Resume" })).toBeVisible();
  await userEvent.click(screen.getByRole("button", { name: "Take D out of the line" }));
  await waitFor(() => expect(screen.getAllByRole("listitem")).toHaveLength(3));
});
