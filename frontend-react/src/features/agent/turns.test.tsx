import { screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";

import type { AgentEvent, Turn } from "@/lib/api/types";
import { EVIDENCE } from "@/testing/fixtures";
import { renderPage } from "@/testing/render";
import { serve } from "@/testing/server";

import { FollowUpBox } from "./FollowUpBox";
import { TurnView } from "./TurnView";

const createdAt = "2026-01-01T00:00:00Z";

function write(seq: number, ...sentences: string[]): AgentEvent {
  const parts = sentences.map((text) => ({ kind: "text" as const, text, citations: [1] }));
  return {
    seq,
    turnId: "t1",
    step: "write",
    summary: "Writing",
    tool: null,
    written: { parts, evidences: [EVIDENCE] },
    createdAt,
  };
}

const TURN: Turn = {
  id: "t1",
  content: "Why?",
  metadataFilter: null,
  status: "RUNNING",
  events: [write(1, "First."), write(2, "First.", "Second.")],
  answer: null,
  error: null,
  createdAt,
};

test("each write replaces the last, and together they are one step", () => {
  serve({ "GET /api/agent/tasks/c1/stream": () => new Response(new ReadableStream()) });
  renderPage(<TurnView taskId="c1" turn={TURN} isLatest />);
  expect(screen.getByText("First.")).toBeVisible();
  expect(screen.getByText("Second.")).toBeVisible();
  expect(screen.getByText("1 step")).toBeVisible();
});

test("a stopped turn leaves no half of an answer behind", () => {
  renderPage(<TurnView taskId="c1" turn={{ ...TURN, status: "CANCELED" }} isLatest />);
  expect(screen.getByText("You stopped this answer.")).toBeVisible();
  expect(screen.queryByText("First.")).toBeNull();
});

test("a follow-up to the whole library says so, since silence would keep the last scope", async () => {
  const sent = vi.fn();
  serve({ "POST /api/agent/tasks/c1/messages": async (request) => void sent(await request.json()) });
  const metadataFilter = {
    kind: "WORK",
    materialIds: null,
    format: null,
    folder: null,
    section: null,
  } as const;
  renderPage(<FollowUpBox taskId="c1" latest={{ ...TURN, status: "COMPLETED", metadataFilter }} />);
  await userEvent.click(screen.getByRole("button", { name: /^Look in/ }));
  await userEvent.click(screen.getByRole("button", { name: "Whole library" }));
  await userEvent.type(screen.getByLabelText("Your question"), "How?{Enter}");
  await waitFor(() => expect(sent).toHaveBeenCalledWith({ content: "How?", metadataFilter: null }));
});
