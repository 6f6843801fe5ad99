import { useQuery } from "@tanstack/react-query";
import { LoaderCircle, Square } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { BudgetNotice } from "@/components/models/BudgetNotice";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useAction } from "@/lib/useAction";

import { isBeingMade } from "../api";
import { stopRun } from "../generation/api";
import { RegenerateDialog } from "../generation/dialogs";
import { HeldCards } from "../generation/HeldCards";
import { Stage } from "../generation/Stage";
import { rewriteQuery, rewriteUrl } from "../rewriting/api";
import { GENERATION_URL } from "../scope";
import type { Deck } from "../types";

function Working({ deck: { materialId, run: current, status } }: { deck: Deck }) {
  const { t } = useTranslation(["generation", "common"]);
  const { run, isPending } = useAction();
  const isWaiting = current?.state === "WAITING";
  return (
    <div className="flex min-h-12 flex-wrap items-center gap-2 rounded-lg bg-accent-soft px-3 py-2">
      <LoaderCircle className="animate-spin text-accent" />
      <p role="status" className="flex-1">
        {status === "PENDING" && !isWaiting ? t("status.PENDING") : <Stage run={current} />}
      </p>
      {isWaiting && <ButtonLink to={GENERATION_URL}>{t("seeLine")}</ButtonLink>}
      {current && (
        <Button icon={Square} busy={isPending} onClick={() => run(() => stopRun(materialId))}>
          {t("common:stop")}
        </Button>
      )}
    </div>
  );
}

/** Whatever is happening to the deck, or is in its way. */
export function DeckNotices({ deck }: { deck: Deck }) {
  const { t } = useTranslation(["deck", "generation", "common"]);
  const { status, reason, materialId, materialIsGone } = deck;
  const { data: rewrite } = useQuery(rewriteQuery(materialId));
  const [isAsking, setIsAsking] = useState(false);
  const remake = (label: string) =>
    !materialIsGone && <Button onClick={() => setIsAsking(true)}>{label}</Button>;
  return (
    <div className="flex flex-col gap-2 empty:hidden">
      {isBeingMade(status) && <Working deck={deck} />}
      {isBeingMade(status) && deck.run?.request.mode === "model" && <BudgetNotice />}
      {status === "NEEDS_REVIEW" && <HeldCards deck={deck} />}
      {status === "FAILED" && (
        <Notice tone="danger" action={remake(t("common:retry"))}>
          {t("failed")} {reason}
        </Notice>
      )}
      {status === "SKIPPED" && (
        <Notice action={remake(t("generation:anyway"))}>
          {t("skipped")} {reason}
        </Notice>
      )}
      {reason && (status === "GENERATED" || isBeingMade(status)) && <Notice>{reason}</Notice>}
      {materialIsGone && deck.cardCount > 0 && <Notice tone="warning">{t("materialGone")}</Notice>}
      {deck.isOutdated && !deck.run && !materialIsGone && (
        <Notice tone="warning" action={remake(t("generation:regenerate"))}>
          {t("outdated")}
        </Notice>
      )}
      {rewrite && (
        <Notice action={<ButtonLink to={rewriteUrl(materialId)}>{t("openRewrite")}</ButtonLink>}>
          {t(`rewriteStatus.${rewrite.status}`)}
        </Notice>
      )}
      {isAsking && <RegenerateDialog deck={deck} onClose={() => setIsAsking(false)} />}
    </div>
  );
}
