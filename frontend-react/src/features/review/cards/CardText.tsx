import "./cards.css";

import clsx from "clsx";
import { memo } from "react";
import { useTranslation } from "react-i18next";

import { Markdown } from "@/components/markdown/Markdown";

import type { CardContent } from "../types";
import { answerOf, filledIn, questionOf } from "./marking";

interface Props {
  card: CardContent;
  side: "question" | "answer" | "hint";
  /** Whose images the text shows. */
  materialId?: string;
  className?: string;
}

function sideOf({ card, side }: Props) {
  if (side === "hint") return { source: card.hint };
  return side === "question" ? questionOf(card) : (filledIn(card) ?? answerOf(card));
}

/** Memoised, because ticking one row of a long list must not parse every card again. */
export const CardText = memo(function CardText(props: Props) {
  const { t } = useTranslation("cards");
  const { card, side, materialId, className } = props;
  return (
    <div className={clsx("card-text min-w-0", className)}>
      <Markdown {...sideOf(props)} materialId={card.evidences[0]?.materialId ?? materialId} />
      {side === "answer" && card.beyondSource.length > 0 && (
        <p className="mt-2 text-xs font-normal text-warning">{t("beyondSource")}</p>
      )}
    </div>
  );
});
