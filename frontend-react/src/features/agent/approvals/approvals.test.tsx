import { fireEvent, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";

import { renderPage } from "@/testing/render";
import { failure, serve } from "@/testing/server";

import type { Approval, Line } from "../types";
import { ApprovalCard } from "./ApprovalCard";

const ADDRESS = "/api/agent/tasks/c1/reviews/r1";

function approval(...lines: Partial<Line>[]): Approval {
  const plain: Line = { label: "Title", before: null, after: "", key: null, input: "line" };
  return {
    id: "r1",
    turnId: "t1",
    reviewType: "CRUD",
    status: "PENDING",
    kind: "save_note",
    title: "Save a note",
    entries: [{ key: null, evidenceIds: [], lines: lines.map((line) => ({ ...plain, ...line })) }],
    isChoice: false,
    asides: [],
    evidences: [],
    notice: null,
    isEdited: false,
    comment: null,
    createdAt: "2026-01-01T00:00:00Z",
    expiresAt: "2026-01-08T00:00:00Z",
    decidedAt: null,
  };
}

const press = async (name: string) => userEvent.click(await screen.findByRole("button", { name }));

test("a line shows its before and after as plain text, and offers no edit without a key", () => {
  const moved = approval({ after: "Locks" }, { label: "Folder", before: "", after: "<b>Java</b>" });
  renderPage(<ApprovalCard taskId="c1" approval={moved} />);
  expect(screen.getByRole("deletion")).toHaveTextContent("None");
  expect(screen.getByRole("insertion")).toHaveTextContent("<b>Java</b>");
  expect(screen.queryByRole("button", { name: "Edit" })).toBeNull();
});

test("an edit starts from the unmasked words, and sends only what was changed", async () => {
  const title = { after: "Contacts", key: "title" };
  const text = { label: "Text", key: "text" };
  const sent = vi.fn();
  serve({
    [`GET ${ADDRESS}`]: ({ url }) =>
      url.endsWith("isMasked=false") && approval(title, { ...text, after: "a@example.org" }),
    [`PATCH ${ADDRESS}`]: async (request) => void sent(await request.json()),
  });
  renderPage(<ApprovalCard taskId="c1" approval={approval(title, { ...text, after: "•••" })} />);
  await press("Edit");
  await userEvent.type(await screen.findByLabelText("Text"), " at work");
  await press("Save");
  await waitFor(() =>
    expect(sent).toHaveBeenCalledWith({ values: { text: "a@example.org at work" }, leftOut: [] }),
  );
});

test.each(["PENDING", "EXPIRED"] as const)(
  "a proposal that is %s but out of date is proposed again",
  async (status) => {
    const renewed = vi.fn();
    serve({
      [`POST ${ADDRESS}/decide`]: () => failure(409, "It has been changed.", "TARGET_CHANGED"),
      [`POST ${ADDRESS}/renew`]: renewed,
    });
    renderPage(<ApprovalCard taskId="c1" approval={{ ...approval({ after: "Locks" }), status }} />);
    if (status === "PENDING") await press("Approve");
    await press("Propose again");
    await waitFor(() => expect(renewed).toHaveBeenCalledOnce());
    expect(screen.queryByRole("button", { name: "Approve" })).toBeNull();
  },
);

function patches(...names: string[]): Approval {
  const entries = names.flatMap((name, place) =>
    approval({ after: name }).entries.map((entry) => ({ ...entry, key: `patches.${place}` })),
  );
  return { ...approval(), reviewType: "OUTPUT", isChoice: true, entries };
}

test("what is unticked is left out before the draft is approved, and nothing cannot be taken", async () => {
  const sent = vi.fn();
  const record = async (request: Request) => void sent(await request.json());
  serve({ [`PATCH ${ADDRESS}`]: record, [`POST ${ADDRESS}/decide`]: record });
  renderPage(<ApprovalCard taskId="c1" approval={patches("Add", "Drop")} />);
  for (const box of screen.getAllByRole("checkbox")) await userEvent.click(box);
  expect(screen.getByRole("button", { name: "Take 0 of 2" })).toBeDisabled();
  await userEvent.click(screen.getByRole("checkbox", { name: /Drop/ }));
  await press("Take 1 of 2");
  await waitFor(() =>
    expect(sent.mock.calls).toEqual([[{ values: {}, leftOut: ["patches.0"] }], [{ decision: "APPROVED" }]]),
  );
});

test("a choice is forgotten once the entries that it left are gone", async () => {
  const { unmount } = renderPage(<ApprovalCard taskId="c1" approval={patches("Add", "Drop", "Move")} />);
  await userEvent.click(screen.getByRole("checkbox", { name: /Add/ }));
  unmount();
  renderPage(<ApprovalCard taskId="c1" approval={patches("Drop", "Move")} />);
  expect(screen.getByRole("checkbox", { name: /Drop/ })).toBeChecked();
});

test("the second click of a double click approves nothing", async () => {
  const decided = vi.fn();
  serve({ [`POST ${ADDRESS}/decide`]: async (request) => void decided(await request.json()) });
  renderPage(<ApprovalCard taskId="c1" approval={approval({ after: "Locks" })} />);
  fireEvent.click(screen.getByRole("button", { name: "Approve" }), { detail: 2 });
  await press("Reject");
  await waitFor(() => expect(decided.mock.calls).toEqual([[{ decision: "REJECTED" }]]));
});
