import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router";
import { SearchField } from "@/components/ui/SearchField";

import { EmptyState, Loaded, LoadMore } from "@/components/ui/states";
import { toast } from "@/lib/toasts";
import { useAction } from "@/lib/useAction";

import { BUSY_POLL_MS, foldersQuery, IDLE_POLL_MS, isBeingMade } from "../api";
import { FilterSelect, SelectionBar } from "../controls";
import { useRefreshOnChange, useSelection } from "../hooks";
import type { DeckStatus } from "../types";
import { fileDecks, groupsQuery, putFirst } from "./api";
import { DeckRow } from "./DeckRow";
import { Dragging } from "./Dragging";
import { reordered, type Target } from "./dropping";
import { useDeckActions } from "./useDeckActions";

const SHOWN = {
  ready: ["GENERATED"],
  busy: ["PENDING", "GENERATING"],
  attention: ["FAILED", "NEEDS_REVIEW"],
  skipped: ["SKIPPED"],
} satisfies Record<string, DeckStatus[]>;
const FILTERS = Object.keys(SHOWN) as (keyof typeof SHOWN)[];

interface Props {
  folderId?: string;
  /** The places to drop a deck, shown above the list. */
  targets: ReactNode;
  empty: ReactNode;
}

/** The decks of the main page or of one folder, in the order of study. */
export function Decks({ folderId, targets, empty }: Props) {
  const { t } = useTranslation(["centre", "review"]);
  const [params] = useSearchParams();
  const q = params.get("q") ?? undefined;
  const shown = FILTERS.find((name) => name === params.get("show"));
  const isNarrowed = Boolean(q ?? shown);
  const query = useInfiniteQuery({
    // Someone who searches from the main page may not remember where a deck was filed.
    ...groupsQuery({ folderId, q, status: shown && SHOWN[shown], includesFolders: isNarrowed && !folderId }),
    refetchInterval: ({ state }) =>
      state.data?.pages.some(({ items }) => items.some(({ status }) => isBeingMade(status)))
        ? BUSY_POLL_MS
        : IDLE_POLL_MS,
  });
  const groups = query.data ?? [];
  const ids = groups.map(({ materialId }) => materialId);
  const { data: folders } = useQuery(foldersQuery);
  const selection = useSelection(ids);
  const { actionsFor, dialog } = useDeckActions();
  const { run } = useAction();
  useRefreshOnChange(
    query.data && !isNarrowed ? String(groups.reduce((sum, { cardCount }) => sum + cardCount, 0)) : undefined,
  );

  const carriedWith = (id: string) => (selection.has(id) ? selection.ids : [id]);
  async function drop(id: string, target: Target) {
    if (target.kind === "deck") return putFirst(reordered(ids, id, target.materialId));
    const moved = carriedWith(id);
    await fileDecks(moved, target.folderId);
    toast(t("moved", { count: moved.length, name: target.name }));
  }
  const nothing = isNarrowed ? (
    <EmptyState icon={SearchX} title={t("review:noMatches")} hint={t("review:noMatchesHint")} />
  ) : (
    empty
  );
  return (
    <Dragging carriedWith={carriedWith} onDrop={(id, target) => run(() => drop(id, target))}>
      <section className="mt-2 flex flex-col gap-3">
        <div className="flex items-center gap-2">
          <h2 className="mr-auto shrink-0 pr-2 font-semibold">{t("title")}</h2>
          <SearchField label={t("search")} className="max-w-52" />
          <FilterSelect
            name="show"
            label={t("statusLabel")}
            options={[
              ["", t("show.all")],
              ...FILTERS.map((name): [string, string] => [name, t(`show.${name}`)]),
            ]}
          />
        </div>
        {targets}
        <Loaded query={query}>
          {(loaded) =>
            loaded.length === 0 ? (
              nothing
            ) : (
              <ul aria-label={t("title")} className="rows">
                {loaded.map((group) => (
                  <DeckRow
                    key={group.materialId}
                    group={group}
                    folderName={folderId ? undefined : folders?.find(({ id }) => id === group.folderId)?.name}
                    selection={selection}
                    isOrderable={!isNarrowed}
                    actions={actionsFor([group])}
                  />
                ))}
              </ul>
            )
          }
        </Loaded>
        <LoadMore query={query} />
        {groups.length > 1 && !isNarrowed && (
          <p className="px-1 text-xs text-muted">
            {t("orderHint")}{" "}
            {groups.some(({ rank }) => rank !== null) && (
              <button type="button" className="link" onClick={() => run(() => putFirst([]))}>
                {t("resetOrder")}
              </button>
            )}
          </p>
        )}
        <SelectionBar
          selection={selection}
          actions={actionsFor(groups.filter(({ materialId }) => selection.has(materialId)))}
        />
      </section>
      {dialog}
    </Dragging>
  );
}
