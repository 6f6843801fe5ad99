import { useInfiniteQuery } from "@tanstack/react-query";
import { Sparkles } from "lucide-react";
import { useTranslation } from "react-i18next";

import { Button } from "@/components/ui/Button";
import { Section } from "@/components/ui/Section";
import { Loaded, LoadMore } from "@/components/ui/states";
import { useAction } from "@/lib/useAction";

import { formatTokens } from "../format";
import { useSelection } from "../hooks";
import type { Line } from "../types";
import { offersQuery, queueDecks } from "./api";

export function Offers({ line }: { line: Line }) {
  const { t } = useTranslation("generation");
  const query = useInfiniteQuery(offersQuery);
  const offers = query.data ?? [];
  const selection = useSelection(offers.map(({ materialId }) => materialId));
  const { run, isPending } = useAction();
  const chosen = offers.filter(({ materialId }) => selection.has(materialId));
  const isSome = chosen.length > 0;
  const tokens = isSome ? chosen.reduce((sum, offer) => sum + offer.estimatedTokens, 0) : line.offerTokens;
  return (
    <Section title={t("offers")} hint={`${t("offersHint")} ${t("keeps")}`}>
      <Loaded query={query}>
        {(loaded) => (
          <ul aria-label={t("offers")} className="rows">
            {loaded.map(({ materialId, title, estimatedTokens }) => (
              <li key={materialId}>
                <label className="flex min-h-11 items-center gap-3 px-4 hover:bg-canvas">
                  <input
                    type="checkbox"
                    className="size-4 shrink-0"
                    checked={selection.has(materialId)}
                    onChange={() => selection.toggle(materialId)}
                  />
                  <span className="min-w-0 flex-1 truncate font-medium">{title}</span>
                  <span className="shrink-0 text-xs text-muted tabular-nums">
                    {t("tokens", { tokens: formatTokens(estimatedTokens) })}
                  </span>
                </label>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <LoadMore query={query} />
      <div className="floating sticky bottom-4 z-20 flex flex-wrap items-center justify-between gap-2 py-2 pr-2 pl-4">
        <p role="status" className="font-medium tabular-nums">
          {t("tokens", { tokens: formatTokens(tokens) })}
        </p>
        <Button
          variant="primary"
          icon={Sparkles}
          busy={isPending}
          onClick={() => run(() => queueDecks(isSome ? selection.ids : null).then(selection.clear))}
        >
          {isSome ? t("queueSome", { count: chosen.length }) : t("queueAll", { count: line.offerCount })}
        </Button>
      </div>
    </Section>
  );
}
