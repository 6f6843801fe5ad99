/** The provider form's values, and what becomes of a key when they are saved. */
import type { ModelSettings, Preset, ProviderChange, Role, RoleSetting } from "@/lib/api/types";

export interface Draft {
  preset: Preset["id"];
  baseUrl: string;
  model: string;
  apiKey: string;
  removesKey: boolean;
  contextTokens: string;
  patienceSeconds: string;
  inputPrice: string;
  outputPrice: string;
}

export function kindOf(role: Role) {
  return role === "embedding" || role === "rerank" ? role : "chat";
}

/** Nothing is carried over: a key typed for one provider must not go to another. */
export function draftFromPreset(role: Role, preset: Preset | undefined): Draft {
  return {
    preset: preset?.id ?? "custom",
    baseUrl: preset?.baseUrl ?? "",
    model: preset?.models[kindOf(role)] ?? "",
    apiKey: "",
    removesKey: false,
    contextTokens: "",
    patienceSeconds: "",
    inputPrice: "",
    outputPrice: "",
  };
}

/** A role with no model starts at the chat model's address, whose key it can share. */
export function firstDraft({ role, provider }: RoleSetting, { roles, presets }: ModelSettings): Draft {
  const known = provider ?? roles.find((other) => other.role === "chat")?.provider;
  const blank = draftFromPreset(role, presets.find(({ id }) => id === known?.preset) ?? presets[0]);
  if (!provider) return { ...blank, baseUrl: known?.baseUrl ?? blank.baseUrl };
  return {
    ...blank,
    baseUrl: provider.baseUrl,
    model: provider.model,
    contextTokens: String(provider.contextTokens ?? ""),
    patienceSeconds: String(provider.patienceSeconds ?? ""),
    inputPrice: String(provider.inputPrice ?? ""),
    outputPrice: String(provider.outputPrice ?? ""),
  };
}

export function optionalNumber(text: string): number | null {
  return text === "" ? null : Number(text);
}

export function changeOf(draft: Draft): ProviderChange {
  return {
    preset: draft.preset,
    baseUrl: draft.baseUrl.trim(),
    model: draft.model.trim(),
    // Null keeps the saved key, and an empty one removes it.
    apiKey: draft.removesKey ? "" : draft.apiKey.trim() || null,
    contextTokens: optionalNumber(draft.contextTokens),
    patienceSeconds: optionalNumber(draft.patienceSeconds),
    inputPrice: optionalNumber(draft.inputPrice),
    outputPrice: optionalNumber(draft.outputPrice),
  };
}

/** What an empty key field would mean at this base URL. */
export function keyFate(baseUrl: string, setting: RoleSetting, roles: RoleSetting[]) {
  // The server drops a pasted route and a last slash before it compares.
  const address = baseUrl.trim().replace(/(\/chat\/completions|\/embeddings|\/rerank)?\/*$/, "");
  const isHere = ({ provider }: RoleSetting) => provider?.baseUrl === address;
  if (setting.key === "own") return isHere(setting) ? "kept" : "cleared";
  if (setting.key === "unreadable" && isHere(setting)) return "unreadable";
  return roles.some((other) => isHere(other) && (other.key === "own" || other.key === "shared"))
    ? "shared"
    : "none";
}
