import { useInfiniteQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router";
import { SearchField } from "@/components/ui/SearchField";

import { EmptyState, Loaded, LoadMore } from "@/components/ui/states";

import { FilterSelect, SelectionBar } from "../controls";
import { useSelection } from "../hooks";
import type { Scope } from "../scope";
import { type CardFilter, cardsQuery } from "./api";
import { CardRow } from "./CardRow";
import { useCardActions } from "./useCardActions";

const STATES = ["NEW", "LEARNING", "REVIEW", "RELEARNING"] as const;

function readFilter(params: URLSearchParams): CardFilter {
  const state = STATES.find((known) => known === params.get("state"));
  const isSuspended = params.get("state") === "SUSPENDED" ? true : state && false;
  return { q: params.get("q") ?? undefined, state, isSuspended };
}

interface Props {
  scope: Scope;
  /** Shown when there are no cards at all. */
  empty: ReactNode;
  /** More controls, put after the filters. */
  children?: ReactNode;
}

export function CardList({ scope: { materialId, folderId }, empty, children }: Props) {
  const { t } = useTranslation(["cards", "review"]);
  const filter = readFilter(useSearchParams()[0]);
  const query = useInfiniteQuery(cardsQuery({ ...filter, materialId, folderId }));
  const cards = query.data ?? [];
  const selection = useSelection(cards.map(({ id }) => id));
  const { actionsFor, dialog } = useCardActions();
  const isNarrowed = Boolean(filter.q) || filter.isSuspended !== undefined;
  const nothing = isNarrowed ? (
    <EmptyState icon={SearchX} title={t("review:noMatches")} hint={t("review:noMatchesHint")} />
  ) : (
    empty
  );
  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap gap-2">
        <SearchField label={t("search")} className="flex-1 basis-24" />
        <FilterSelect
          name="state"
          label={t("stateLabel")}
          options={[
            ["", t("anyState")],
            ...STATES.map((state): [string, string] => [state, t(`state.${state}`)]),
            ["SUSPENDED", t("suspended")],
          ]}
        />
        {children}
      </div>
      <Loaded query={query}>
        {(loaded) =>
          loaded.length === 0 ? (
            nothing
          ) : (
            <ul aria-label={t("review:tab.cards")} className="rows">
              {loaded.map((card) => (
                <CardRow
                  key={card.id}
                  card={card}
                  showsDeck={!materialId}
                  selection={selection}
                  actions={actionsFor([card])}
                />
              ))}
            </ul>
          )
        }
      </Loaded>
      <LoadMore query={query} />
      <SelectionBar selection={selection} actions={actionsFor(cards.filter(({ id }) => selection.has(id)))} />
      {dialog}
    </div>
  );
}
