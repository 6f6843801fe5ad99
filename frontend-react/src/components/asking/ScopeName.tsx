import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";

import { materialQuery } from "@/lib/api/library";
import type { Scope } from "@/lib/scope";

export function useScopeName(scope: Scope): string {
  const { t } = useTranslation("asking");
  const ids = scope?.materialIds ?? [];
  const { data: material } = useQuery({ ...materialQuery(ids[0] ?? ""), enabled: ids.length === 1 });
  if (ids.length) return (ids.length === 1 && material?.title) || t("scope.several", { count: ids.length });
  return scope?.folder || t(`scope.${scope?.kind ?? "all"}`);
}

/** Says what a past question was limited to, if anything. */
export function ScopeName({ scope }: { scope: Scope }) {
  const { t } = useTranslation("asking");
  const name = useScopeName(scope);
  return (
    scope && <p className="max-w-full truncate text-xs text-muted">{t("scope.label", { scope: name })}</p>
  );
}
