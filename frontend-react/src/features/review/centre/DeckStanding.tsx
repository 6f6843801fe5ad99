import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { LoaderCircle } from "lucide-react";
import { useTranslation } from "react-i18next";

import { Button, ButtonLink } from "@/components/ui/Button";
import { useAction } from "@/lib/useAction";
import { deckUrl } from "@/lib/urls";

import { deckQuery } from "../api";
import { generate } from "../generation/api";
import { Stage } from "../generation/Stage";
import type { DueGroup } from "../types";

function LiveStage({ materialId }: { materialId: string }) {
  return <Stage run={useQuery(deckQuery(materialId)).data?.run} />;
}

/** The line under a deck's title. */
export function DeckStanding({ group }: { group: DueGroup }) {
  const { t } = useTranslation(["centre", "review", "generation"]);
  const { status, reason, cardCount, unseenCount, repeatCount, materialId } = group;
  if (status === "GENERATING") {
    return (
      <p className="flex items-center gap-1.5 text-xs text-accent">
        <LoaderCircle className="size-3 animate-spin" />
        <LiveStage materialId={materialId} />
      </p>
    );
  }
  const facts = [
    status !== "GENERATED" && t(`generation:status.${status}`),
    (cardCount > 0 || status === "GENERATED") && t("review:cards", { count: cardCount }),
    unseenCount > 0 && unseenCount < cardCount && t("unseen", { count: unseenCount }),
    repeatCount > 0 && t("repeats", { count: repeatCount }),
    group.materialIsGone && cardCount > 0 && t("materialGone"),
    (status === "SKIPPED" || status === "FAILED") && reason,
  ];
  const colour =
    status === "FAILED" ? "text-danger" : status === "NEEDS_REVIEW" ? "text-warning" : "text-muted";
  return <p className={clsx("text-xs", colour)}>{facts.filter(Boolean).join(" · ")}</p>;
}

/** The way forward for a deck that has stopped short of its cards. */
export function Remedy({ group, className }: { group: DueGroup; className: string }) {
  const { t } = useTranslation(["generation", "common"]);
  const { run, isPending } = useAction();
  const { status, materialId } = group;
  if (status === "NEEDS_REVIEW") {
    return (
      <ButtonLink to={deckUrl(materialId)} className={className}>
        {t("look")}
      </ButtonLink>
    );
  }
  if (group.materialIsGone || (status !== "SKIPPED" && status !== "FAILED")) return null;
  return (
    <Button className={className} busy={isPending} onClick={() => run(() => generate(materialId))}>
      {t(status === "FAILED" ? "common:retry" : "anyway")}
    </Button>
  );
}
