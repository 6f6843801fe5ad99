import { act, renderHook, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test } from "vitest";

import { useDraft } from "@/lib/drafts";
import { renderPage } from "@/testing/render";
import { serve } from "@/testing/server";

import { DataPage } from "./DataPage";

const openDraft = () => renderHook(() => useDraft("paste")).result.current;

test("a deleted account leaves no unsent text for the tab's next user", async () => {
  const [, write] = openDraft();
  act(() => write("My salary"));
  expect(openDraft()[0]).toBe("My salary");
  serve({ "POST /api/account/delete": () => null });
  renderPage(<DataPage />);
  await userEvent.click(screen.getByRole("button", { name: "Delete my account" }));
  await userEvent.type(screen.getByLabelText("Your password"), "secret");
  await userEvent.click(screen.getByRole("button", { name: "Delete for good" }));
  await expect.poll(() => screen.queryByRole("dialog")).toBeNull();
  expect(openDraft()[0]).toBe("");
});
