import type { MetadataFilter } from "./api/types";
import { withParams } from "./urls";

/** What a question is asked of. Null is the whole library. */
export type Scope = MetadataFilter | null;

export function readScope(params: URLSearchParams): Scope {
  const [, type, value] = /^(\w+):(.+)$/.exec(params.get("in") ?? "") ?? [];
  if (type === "folder") return { folder: value };
  if (type === "material" && value) return { materialIds: value.split(",") };
  if (type === "kind" && (value === "STUDY" || value === "WORK")) return { kind: value };
  return null;
}

/** The value of a URL's `in` parameter. */
export function scopeParam(scope: Scope): string | null {
  if (scope?.materialIds?.length) return `material:${scope.materialIds.join(",")}`;
  if (scope?.folder) return `folder:${scope.folder}`;
  return scope?.kind ? `kind:${scope.kind}` : null;
}

export function askAgentUrl(scope: Scope): string {
  return `/agent${withParams("", { in: scopeParam(scope) })}`;
}
