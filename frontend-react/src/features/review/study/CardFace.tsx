import clsx from "clsx";
import { Lightbulb } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";

import { Badge } from "@/components/ui/Badge";
import { Button } from "@/components/ui/Button";
import { deckUrl } from "@/lib/urls";

import { CardText } from "../cards/CardText";
import { filledIn } from "../cards/marking";
import { Sources } from "../cards/Sources";
import type { Card } from "../types";
import { Key } from "./Key";
import { useKeys } from "./useKeys";

// Beyond this, a question reads better as a paragraph than as a headline.
const HEADLINE_CHARACTERS = 120;

interface Props {
  card: Card & { isEarly?: boolean };
  isRevealed: boolean;
  /** What can be done to the card. */
  children: ReactNode;
}

/** Until it is revealed, neither the answer nor the citations that quote it are in the page. */
export function CardFace({ card, isRevealed, children }: Props) {
  const { t } = useTranslation(["study", "cards"]);
  const [showsHint, setShowsHint] = useState(false);
  const offersHint = card.hint !== "" && !showsHint && !isRevealed;
  useKeys({ h: offersHint && (() => setShowsHint(true)) });

  // Focus follows the reading, and leaves no button for the next Space to press.
  const latest = useRef<HTMLDivElement>(null);
  useEffect(() => latest.current?.focus({ preventScroll: true }), [isRevealed, showsHint]);

  const text = { card, materialId: card.materialId };
  const fillsIn = isRevealed && filledIn(card) !== null;
  const isHeadline = card.kind === "question" && card.question.length <= HEADLINE_CHARACTERS;
  return (
    <article
      aria-label={t("card")}
      className="flex min-h-64 animate-appear flex-col rounded-2xl border bg-surface shadow-card"
    >
      <div className="flex items-center gap-2 pt-3 pr-3 pl-5 text-xs text-muted @xl:pl-10">
        <Link to={deckUrl(card.materialId)} className="truncate py-1 hover:text-ink hover:underline">
          {card.deckTitle}
        </Link>
        {card.state === "NEW" && <Badge tone="accent">{t("cards:state.NEW")}</Badge>}
        {card.isEarly && <Badge>{t("early")}</Badge>}
        <div className="ml-auto flex">{children}</div>
      </div>
      <div className="flex flex-1 flex-col gap-5 px-5 pt-4 pb-7 @xl:px-10 @xl:pt-6 @xl:pb-9">
        <div ref={isRevealed && !fillsIn ? undefined : latest} tabIndex={-1} className="outline-none">
          <CardText
            {...text}
            side={fillsIn ? "answer" : "question"}
            className={clsx(
              isHeadline
                ? "text-xl/normal font-semibold @xl:text-2xl/normal"
                : "text-lg/[1.8] @xl:text-xl/[1.8]",
            )}
          />
        </div>
        {offersHint && (
          <Button
            variant="ghost"
            icon={Lightbulb}
            className="-ml-3 self-start"
            onClick={() => setShowsHint(true)}
          >
            {t("hint")}
            <Key>H</Key>
          </Button>
        )}
        {showsHint && (
          <div role="note" aria-label={t("hint")} className="flex animate-appear gap-2 text-muted">
            <Lightbulb className="mt-1" />
            <CardText {...text} side="hint" className="leading-relaxed" />
          </div>
        )}
        {isRevealed && !fillsIn && (
          <div ref={latest} tabIndex={-1} className="animate-appear border-t pt-5 outline-none">
            <CardText {...text} side="answer" className="text-base/[1.8]" />
          </div>
        )}
      </div>
      {isRevealed && <Sources evidences={card.evidences} />}
    </article>
  );
}
