import { screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { beforeAll, expect, test } from "vitest";

import type { Explanation } from "@/lib/api/types";
import { modelStatus, signInAs } from "@/testing/fixtures";
import { renderPage } from "@/testing/render";
import { serve } from "@/testing/server";

import { BudgetNotice } from "./BudgetNotice";
import { GeneralKnowledge } from "./GeneralKnowledge";

const DONE: Explanation = {
  id: "x1",
  question: "Why?",
  status: "COMPLETED",
  text: "Because.",
  error: null,
  materialId: null,
};

// It is loaded on demand, which on a busy machine outlasts a `findBy`.
beforeAll(() => import("@/components/markdown/Markdown"), 60_000);

function renderGap(stored: Explanation | null, hasChat = true) {
  serve({
    "GET /api/models/status": () => modelStatus({ hasChat }),
    "POST /api/rag/explanations/find": () => stored,
    "POST /api/rag/explanations": () => (stored = DONE),
    "POST /api/rag/explanations/x1/save": () => (stored = { ...DONE, materialId: "m1" }),
  });
  renderPage(<GeneralKnowledge question="Why?" />);
}

test("an explanation is written on request, labelled, and saved as a note", async () => {
  renderGap(null);
  await userEvent.click(await screen.findByRole("button", { name: "Explain from general knowledge" }));
  const text = await screen.findByText("Because.");
  expect(screen.getByRole("group", { name: "Not from your notes" })).toContainElement(text);
  await userEvent.click(screen.getByRole("button", { name: "Save as a generated note" }));
  expect(await screen.findByRole("link", { name: "Open the saved note" })).toHaveAttribute(
    "href",
    "/library/m1",
  );
});

test("half an explanation is labelled too, cannot be saved, and links to no note", async () => {
  renderGap({ ...DONE, status: "PENDING", text: "See [[Locks]] and ![[Logs]] or ![a plot](plot.png)" });
  await screen.findByText("Image not found: a plot");
  expect(screen.getByText("Not from your notes")).toBeVisible();
  expect(screen.queryByRole("button")).toBeNull();
  expect(screen.queryByRole("link")).toBeNull();
});

test("a failed explanation says why, and can be tried again", async () => {
  renderGap({ ...DONE, status: "FAILED", text: "", error: "The quota is spent." });
  expect(await screen.findByRole("alert")).toHaveTextContent("The quota is spent.");
  await userEvent.click(screen.getByRole("button", { name: "Retry" }));
  expect(await screen.findByText("Because.")).toBeVisible();
});

test("with no model, an admin is shown where to set one up", async () => {
  signInAs("admin");
  renderGap(null, false);
  expect(await screen.findByRole("link", { name: "Set up a model" })).toHaveAttribute(
    "href",
    "/settings/models",
  );
  expect(screen.queryByRole("button")).toBeNull();
});

test.each([
  ["admin", 1],
  ["reader", 0],
] as const)("a spent budget is shown to the %s", async (who, links) => {
  signInAs(who);
  serve({
    "GET /api/models/status": () => modelStatus({ isPaused: true, dailyTokens: 1000, tokensToday: 1200 }),
  });
  renderPage(<BudgetNotice />);
  expect(await screen.findByRole("status")).toHaveTextContent(/paused.*1,200.*1,000/);
  expect(screen.queryAllByRole("link", { name: "Change the budget" })).toHaveLength(links);
});
