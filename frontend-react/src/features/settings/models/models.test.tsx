import { screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";

import type { ModelSettings, Preset, RoleSetting } from "@/lib/api/types";
import { modelStatus, signInAs } from "@/testing/fixtures";
import { renderPage } from "@/testing/render";
import { failure, serve } from "@/testing/server";

import { keyFate } from "./draft";
import { ModelsPage } from "./ModelsPage";
import { RoleRow } from "./RoleRow";

const ADDRESS = "https://models.example/v1";
const DEFAULTS = { contextTokens: 4096, patienceSeconds: 10 };
const PRESETS: Preset[] = [
  {
    ...DEFAULTS,
    id: "openai",
    name: "OpenAI",
    baseUrl: ADDRESS,
    needsKey: true,
    models: { embedding: "small" },
  },
  {
    ...DEFAULTS,
    id: "ollama",
    name: "Ollama",
    baseUrl: "http://127.0.0.1:11434/v1",
    needsKey: false,
    models: {},
  },
];
const CHAT: RoleSetting = {
  role: "chat",
  source: "saved",
  key: "own",
  provider: {
    preset: "openai",
    baseUrl: ADDRESS,
    model: "large",
    contextTokens: 8192,
    patienceSeconds: null,
    inputPrice: 0,
    outputPrice: null,
  },
};
const EMBEDDING: RoleSetting = { role: "embedding", source: "none", key: "none", provider: null };
const SETTINGS: ModelSettings = {
  roles: [CHAT, EMBEDDING],
  presets: PRESETS,
  limits: { concurrency: 4, dailyTokens: null, writesSummaries: true },
};

async function openDialog(setting: RoleSetting) {
  const saved = vi.fn();
  serve({
    [`PUT /api/models/providers/${setting.role}`]: async (request) => void saved(await request.json()),
  });
  renderPage(<RoleRow setting={setting} settings={SETTINGS} />);
  await userEvent.click(screen.getByRole("button", { name: /Change|Set up/ }));
  return saved;
}

const save = () => userEvent.click(screen.getByRole("button", { name: "Save" }));

test("saving with the key left empty keeps it, and the advanced fields", async () => {
  const saved = await openDialog(CHAT);
  await save();
  await waitFor(() => expect(saved).toHaveBeenCalledWith({ ...CHAT.provider, apiKey: null }));
});

test("a saved key can be removed", async () => {
  const saved = await openDialog(CHAT);
  await userEvent.click(screen.getByLabelText("Remove the saved key"));
  await save();
  await waitFor(() => expect(saved).toHaveBeenCalledWith({ ...CHAT.provider, apiKey: "" }));
});

test("a key typed for one provider is not carried to another", async () => {
  await openDialog(CHAT);
  await userEvent.type(screen.getByLabelText("API key"), "sk-1");
  await userEvent.selectOptions(screen.getByLabelText("Provider"), "Ollama");
  expect(screen.getByLabelText("Base URL")).toHaveValue("http://127.0.0.1:11434/v1");
  expect(screen.getByLabelText("API key")).toHaveValue("");
  expect(screen.getByLabelText("API key")).toHaveAccessibleDescription(/clears the old key/);
});

test("a new role starts at the chat model's address, and shares its key", async () => {
  await openDialog(EMBEDDING);
  expect(screen.getByLabelText("Model name")).toHaveValue("small");
  expect(screen.getByLabelText("API key")).toHaveAccessibleDescription(/already has for this address/);
});

test("a refused save keeps the form, with the server's reason", async () => {
  await openDialog(CHAT);
  serve({ "PUT /api/models/providers/chat": () => failure(422, "The address cannot hold a query.") });
  await save();
  expect(await within(screen.getByRole("dialog")).findByRole("alert")).toHaveTextContent(
    "cannot hold a query",
  );
});

test("a model that the environment sets cannot be changed", () => {
  renderPage(<RoleRow setting={{ ...CHAT, source: "environment" }} settings={SETTINGS} />);
  expect(screen.getByText(/XUEJI_CHAT_/)).toBeVisible();
  expect(screen.queryByRole("button")).toBeNull();
});

test.each([
  [`${ADDRESS}/`, "kept"],
  [`${ADDRESS}/chat/completions`, "kept"],
  [`${ADDRESS}2`, "cleared"],
])("at %s the saved key is %s", (baseUrl, fate) => {
  expect(keyFate(baseUrl, CHAT, SETTINGS.roles)).toBe(fate);
});

test("a user who is no admin sees where text goes, and nothing to change", async () => {
  signInAs("reader");
  const destinations = [
    { role: "chat", model: "large", host: "models.example", isThisMachine: false },
    { role: "fallback", model: "tiny", host: "127.0.0.1:11434", isThisMachine: true },
    { role: "rerank", model: "ranker", host: "ranks.example", isThisMachine: false },
  ] as const;
  serve({ "GET /api/models/status": () => modelStatus({ destinations: [...destinations] }) });
  renderPage(<ModelsPage />);
  expect(await screen.findByText(/^Text goes to models.example and ranks.example,/)).toBeVisible();
  expect(screen.getAllByRole("listitem")[1]).toHaveTextContent("This machine");
  expect(screen.queryByRole("button")).toBeNull();
});
