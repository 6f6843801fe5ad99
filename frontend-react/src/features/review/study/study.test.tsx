import { screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";

import { queryClient } from "@/lib/api/queries";
import { EVIDENCE } from "@/testing/fixtures";
import { renderPage } from "@/testing/render";
import { failure, serve } from "@/testing/server";

import { dueCard, dueList, overview } from "../fixtures";
import type { DueCard } from "../types";
import type { Grade } from "./api";
import { CramPage } from "./CramPage";
import { StudyPage } from "./StudyPage";

const FIRST = dueCard({ hint: "Think of neighbours." });
const SECOND = dueCard({ id: "c2", question: "What is a heap?" });

/** `onGrade` may change the queue, or return a refusal. */
function study(queue: DueCard[], onGrade: (attempt: number) => unknown = () => void queue.shift()) {
  const grades: Grade[] = [];
  serve({
    "GET /api/reviews/overview": () => overview(),
    "GET /api/reviews/due": () => dueList(queue),
    "POST /api/reviews/cards/c1/grade": async (request) =>
      onGrade(grades.push((await request.json()) as Grade)) ?? { reviewId: `r${grades.length}` },
  });
  renderPage(<StudyPage />);
  return grades;
}

async function reveal() {
  await screen.findByRole("button", { name: "Show the answer" });
  await userEvent.keyboard(" ");
}

test("nothing of the answer is there, and no rating counts, until it is revealed", async () => {
  const grades = study([FIRST]);
  await screen.findByText(FIRST.question);
  await userEvent.keyboard("3h");
  expect(screen.getByText(FIRST.hint)).toBeVisible();
  expect(screen.queryByText(FIRST.answer)).toBeNull();
  expect(screen.queryByRole("list", { name: "Sources" })).toBeNull();

  await reveal();
  for (const name of ["Again 1 min", "Hard 6 min", "Good 1 day", "Easy 2.5 mths"]) {
    expect(screen.getByRole("button", { name })).toBeVisible();
  }
  await userEvent.keyboard("4");
  expect(await screen.findByText("That’s all for now")).toBeVisible();
  expect(grades.map(({ rating }) => rating)).toEqual([4]);
});

test("over plain HTTP, a retried rating keeps its key, and the next showing has another", async () => {
  vi.stubGlobal("crypto", { getRandomValues: crypto.getRandomValues.bind(crypto) });
  const grades = study([FIRST], (attempt) => (attempt === 1 ? failure(503, "Starting.") : undefined));
  await reveal();
  await userEvent.keyboard("1");
  expect(await screen.findByRole("alert")).toHaveTextContent("was not saved");
  await userEvent.keyboard("1");
  await reveal();
  await userEvent.keyboard("1");
  await waitFor(() => expect(grades).toHaveLength(3));
  const [failed, retried, next] = grades.map(({ idempotencyKey }) => idempotencyKey);
  expect(retried).toBe(failed);
  expect(next).not.toBe(failed);
});

test("a card that was suspended elsewhere does not block the session", async () => {
  const queue = [FIRST, SECOND];
  study(queue, () => queue.shift() && failure(409, "Suspended."));
  await reveal();
  await userEvent.keyboard("3");
  expect(await screen.findByText(SECOND.question)).toBeVisible();
});

test("a card that falls due does not replace the one being read", async () => {
  const queue = [FIRST];
  study(queue);
  await reveal();
  queue.unshift(SECOND);
  void queryClient.invalidateQueries();
  await screen.findByText("2 new");
  expect(screen.getByText(FIRST.answer)).toBeVisible();
});

test("typing in the editor rates nothing", async () => {
  const grades = study([FIRST]);
  await reveal();
  await userEvent.keyboard("e");
  await userEvent.type(screen.getByLabelText("Answer"), " 1 2");
  expect(screen.getByLabelText("Answer")).toHaveValue(`${FIRST.answer} 1 2`);
  expect(grades).toEqual([]);
});

test("a cloze is filled in, and what goes beyond a stale source says so", async () => {
  const cloze = {
    kind: "cloze",
    question: "A `[…]` is linked.",
    answer: "A `leaf` is linked. So are rings.",
  } as const;
  study([dueCard({ ...cloze, beyondSource: ["So are rings."], evidences: [{ ...EVIDENCE, stale: true }] })]);
  expect(await screen.findByText("[…]")).toHaveAttribute("data-mark", "blank");
  await reveal();
  expect(screen.getByText("leaf")).toHaveAttribute("data-mark", "term");
  expect(screen.getByText("So are rings.")).toHaveAttribute("data-mark", "beyond");
  expect(screen.getByText("Out of date")).toBeVisible();
});

test("cramming brings a missed card back, and grades nothing", async () => {
  const grade = vi.fn();
  serve({
    "GET /api/reviews/cram": () => ({ items: [FIRST, SECOND], nextCursor: null }),
    "POST /api/reviews/cards/c1/grade": grade,
  });
  renderPage(<CramPage />);
  await reveal();
  await userEvent.keyboard("1 2");
  expect(screen.getByText(FIRST.question)).toBeVisible();
  await userEvent.keyboard(" 2");
  expect(screen.getByText("You know all 2 cards")).toBeVisible();
  expect(grade).not.toHaveBeenCalled();
});
