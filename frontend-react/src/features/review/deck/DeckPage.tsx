import { useQuery } from "@tanstack/react-query";
import { ArrowLeft, Layers, Plus } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, Navigate, useSearchParams } from "react-router";

import { Button, ButtonLink } from "@/components/ui/Button";
import { PageBody } from "@/components/ui/PageBody";
import { PageHeader } from "@/components/ui/PageHeader";
import { EmptyState, Loaded } from "@/components/ui/states";
import { deckUrl } from "@/lib/urls";
import { useRouteId } from "@/lib/useRouteId";

import { deckQuery, isBeingMade } from "../api";
import { CardList } from "../cards/CardList";
import { AddCardsDialog } from "../cards/dialogs";
import { useRefreshOnChange } from "../hooks";
import { homeUrl } from "../scope";
import type { Deck } from "../types";
import { About } from "./About";
import { DeckMenu } from "./DeckMenu";
import { DeckNotices } from "./DeckNotices";
import { Unanswered } from "./Unanswered";

function Contents({ deck }: { deck: Deck }) {
  const { t } = useTranslation(["deck", "cards"]);
  const [isAdding, setIsAdding] = useState(false);
  const { materialId, unanswered } = deck;
  const showsUnanswered = useSearchParams()[0].get("tab") === "unanswered" && unanswered.length > 0;
  const tab = (search: string, isCurrent: boolean, label: string) => (
    <Link
      to={deckUrl(materialId) + search}
      aria-current={isCurrent ? "page" : undefined}
      className="nav-item"
    >
      {label}
    </Link>
  );
  const empty = (
    <EmptyState
      icon={Layers}
      title={t("cards:none")}
      hint={t(isBeingMade(deck.status) ? "comingHint" : "noneHint")}
    />
  );
  return (
    <>
      {unanswered.length > 0 && (
        <nav aria-label={t("contents")} className="-mb-2 flex gap-0.5">
          {tab("", !showsUnanswered, t("cardsTab", { count: deck.cardCount }))}
          {tab("?tab=unanswered", showsUnanswered, t("unansweredTab", { count: unanswered.length }))}
        </nav>
      )}
      {showsUnanswered ? (
        <Unanswered questions={unanswered} />
      ) : (
        <CardList scope={{ materialId }} empty={empty}>
          <Button icon={Plus} onClick={() => setIsAdding(true)}>
            {t("cards:add")}
          </Button>
        </CardList>
      )}
      {isAdding && <AddCardsDialog materialId={materialId} onClose={() => setIsAdding(false)} />}
    </>
  );
}

function DeckView({ id }: { id: string }) {
  const { t } = useTranslation(["deck", "review"]);
  const query = useQuery(deckQuery(id));
  const deck = query.data;
  useRefreshOnChange(deck && `${deck.status} ${deck.cardCount}`);
  const back = homeUrl({ folderId: deck?.folderId ?? undefined });
  return (
    <>
      <PageHeader
        title={deck?.title ?? t("deck")}
        lead={<ButtonLink to={back} icon={ArrowLeft} label={t("review:back")} />}
      >
        {deck && <DeckMenu deck={deck} />}
      </PageHeader>
      <PageBody className="max-w-5xl">
        <Loaded query={query} missing={<Navigate to="/review" replace />}>
          {(loaded) => (
            <>
              <About deck={loaded} />
              <DeckNotices deck={loaded} />
              <Contents deck={loaded} />
            </>
          )}
        </Loaded>
      </PageBody>
    </>
  );
}

export function DeckPage() {
  const id = useRouteId();
  return <DeckView key={id} id={id} />;
}
