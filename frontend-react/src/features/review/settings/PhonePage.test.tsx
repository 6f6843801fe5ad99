import { screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test } from "vitest";

import { signInAs } from "@/testing/fixtures";
import { renderPage } from "@/testing/render";
import { serve } from "@/testing/server";

import PhonePage from "./PhonePage";

const OFF = { isEnabled: false, state: "OFF", urls: [], reason: null, notice: "It is not encrypted." };
const ADDRESS = "http://192.0.2.7:8090";

test("the warning comes before the switch is on, and the code after", async () => {
  signInAs("admin");
  serve({
    "GET /api/phone": () => OFF,
    "PUT /api/phone": async (request) => ({
      ...OFF,
      ...((await request.json()) as object),
      state: "ON",
      urls: [ADDRESS],
    }),
  });
  renderPage(<PhonePage />);
  expect(await screen.findByText(OFF.notice)).toBeVisible();
  expect(screen.queryByRole("img")).toBeNull();
  await userEvent.click(screen.getByRole("button", { name: "Turn on" }));
  expect(await screen.findByRole("img", { name: `QR code of ${ADDRESS}` })).toBeVisible();
  expect(screen.getByRole("button", { name: "Turn off" })).toBeVisible();
});

test("only an admin has the switch", async () => {
  signInAs("reader");
  serve({ "GET /api/phone": () => OFF });
  renderPage(<PhonePage />);
  await screen.findByText("Off");
  expect(screen.queryByRole("button")).toBeNull();
});
