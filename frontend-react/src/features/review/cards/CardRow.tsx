import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";

import { Badge } from "@/components/ui/Badge";
import { Menu, type MenuItem } from "@/components/ui/Menu";
import { formatWhen } from "@/lib/format";
import { deckUrl } from "@/lib/urls";

import { Tick } from "../controls";
import type { Selection } from "../hooks";
import type { Card, CardContent } from "../types";
import { CardText } from "./CardText";
import { SourceChips } from "./Sources";

interface SidesProps {
  card: CardContent;
  materialId?: string;
  className?: string;
  /** Beside its citations. */
  children?: ReactNode;
}

/** The question beside its answer, or above it where there is no room. */
export function CardSides({ card, materialId, className, children }: SidesProps) {
  return (
    <div
      className={clsx(
        "grid min-w-0 flex-1 gap-x-6 gap-y-2 leading-relaxed @2xl:grid-cols-[2fr_3fr] @2xl:grid-rows-[auto_1fr]",
        className,
      )}
    >
      <CardText card={card} side="question" materialId={materialId} className="font-semibold" />
      <CardText card={card} side="answer" materialId={materialId} className="@2xl:row-span-2" />
      <div className="flex min-w-0 flex-wrap content-start items-center gap-x-2 gap-y-1.5 text-xs text-muted">
        <SourceChips evidences={card.evidences} />
        {children}
      </div>
    </div>
  );
}

function Standing({ card }: { card: Card }) {
  const { t } = useTranslation("cards");
  if (card.isSuspended) return <Badge tone="warning">{t("suspended")}</Badge>;
  if (card.sameAs) return <Badge>{t("repeat")}</Badge>;
  return (
    <span>
      {t(`state.${card.state}`)}
      {card.state !== "NEW" && ` · ${t("due", { time: formatWhen(card.dueAt) })}`}
      {card.lapseCount > 0 && ` · ${t("lapses", { count: card.lapseCount })}`}
    </span>
  );
}

interface Props {
  card: Card;
  showsDeck: boolean;
  selection: Selection;
  actions: MenuItem[];
}

export function CardRow({ card, showsDeck, selection, actions }: Props) {
  const { t } = useTranslation(["cards", "common"]);
  const name = [...card.question].slice(0, 80).join("");
  return (
    <li className="group flex items-start gap-3 py-4 pr-2 pl-4">
      <div className="pt-1">
        <Tick id={card.id} name={name} selection={selection} />
      </div>
      <CardSides card={card} materialId={card.materialId} className={clsx(card.isSuspended && "text-muted")}>
        <Standing card={card} />
        {card.isPinned && <Badge>{t(card.origin === "user" ? "yours" : "kept")}</Badge>}
        {showsDeck && (
          <Link to={deckUrl(card.materialId)} className="w-full truncate py-1 hover:text-ink hover:underline">
            {card.deckTitle}
          </Link>
        )}
      </CardSides>
      <Menu label={t("common:actionsFor", { name })} items={actions} className="row-action -mt-1 -ml-2" />
    </li>
  );
}
