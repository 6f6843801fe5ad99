import { fireEvent, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";

import { answer, EVIDENCE } from "@/testing/fixtures";
import { renderPage } from "@/testing/render";

import { AnswerView } from "./AnswerView";
import { Composer } from "./Composer";

test("a chip shows its quote on hover, and opens the span on a click", async () => {
  const { address } = renderPage(<AnswerView question="Why?" answer={answer({})} />);
  const chip = screen.getByRole("link", { name: "Source 1: Indexes" });
  await userEvent.hover(chip);
  expect(await screen.findByRole("tooltip")).toHaveTextContent("Leaves are linked.");
  await userEvent.click(chip);
  expect(address()).toBe("/?source=m1&start=10&end=32&page=3&version=1");
});

test("an answer's text is never read as markup", () => {
  renderPage(<AnswerView question="Why?" answer={answer({})} />);
  expect(screen.getByText("A scan walks the <b>leaves</b>.")).toBeVisible();
});

test("a stale citation says so, keeps its quote in view and opens the version that held it", () => {
  renderPage(<AnswerView question="Why?" answer={answer({ evidences: [{ ...EVIDENCE, stale: true }] })} />);
  expect(screen.getByRole("link", { name: "Source 1, out of date: Indexes" })).toHaveAttribute(
    "href",
    expect.stringContaining("version=1"),
  );
  expect(screen.getByText("Leaves are linked.")).toBeVisible();
});

test("a refusal gives its reason and the nearest materials", () => {
  const nearest = [{ materialId: "m2", title: "Locks", sectionName: "" }];
  renderPage(
    <AnswerView
      question="Why?"
      answer={answer({ answerStatus: "REFUSED", refusalReason: "Nothing mentions comets.", nearest })}
    />,
  );
  expect(screen.getByText("Nothing mentions comets.")).toBeVisible();
  expect(screen.getByRole("link", { name: "Locks" })).toHaveAttribute("href", "/?source=m2");
});

test("an answer says who wrote it, and which of its sources a model generated", () => {
  const written = answer({
    mode: "model",
    evidences: [{ ...EVIDENCE, generated: true }],
    notice: "One part is missing.",
  });
  renderPage(<AnswerView question="Why?" answer={written} />);
  expect(screen.getByText(/^Written by a model/)).toBeVisible();
  expect(screen.getByRole("list", { name: "Sources" })).toHaveTextContent("Generated");
  expect(screen.getByRole("status")).toHaveTextContent("One part is missing.");
});

function renderComposer(onStop?: () => void) {
  const onSend = vi.fn();
  renderPage(
    <Composer
      placeholder=""
      text=" 什么是索引 "
      onTextChange={vi.fn()}
      scope={null}
      onScopeChange={vi.fn()}
      onSend={onSend}
      isSending={false}
      onStop={onStop}
    />,
  );
  return { onSend, box: screen.getByRole("textbox") };
}

test("Enter sends, but not with Shift or while an input method is composing", () => {
  const { onSend, box } = renderComposer();
  fireEvent.keyDown(box, { key: "Enter", shiftKey: true });
  fireEvent.keyDown(box, { key: "Enter", isComposing: true });
  fireEvent.keyDown(box, { key: "Enter", keyCode: 229 });
  expect(onSend).not.toHaveBeenCalled();
  fireEvent.keyDown(box, { key: "Enter" });
  expect(onSend).toHaveBeenCalledExactlyOnceWith("什么是索引");
});

test("while an answer is on its way, Enter waits and Stop stops", async () => {
  const onStop = vi.fn();
  const { onSend, box } = renderComposer(onStop);
  fireEvent.keyDown(box, { key: "Enter" });
  await userEvent.click(screen.getByRole("button", { name: "Stop" }));
  expect(onSend).not.toHaveBeenCalled();
  expect(onStop).toHaveBeenCalledOnce();
});
