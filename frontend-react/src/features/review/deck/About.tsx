import { useQuery } from "@tanstack/react-query";
import { FileText, Play, Quote, Shuffle, Sparkles } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";

import { ButtonLink } from "@/components/ui/Button";
import { materialUrl } from "@/lib/urls";

import { overviewQuery } from "../api";
import { Counts } from "../Counts";
import { scopedUrl } from "../scope";
import type { Deck } from "../types";

/** What the deck is, who wrote it, and the way into studying it. */
export function About({ deck }: { deck: Deck }) {
  const { t } = useTranslation(["deck", "review"]);
  const { materialId, mode, genre, cardCount } = deck;
  const { data: overview } = useQuery(overviewQuery({ materialId }));
  const ModeIcon = mode === "model" ? Sparkles : Quote;
  return (
    <section className="flex flex-col gap-4 rounded-2xl border bg-canvas p-5 @xl:px-7 @xl:py-6">
      <div className="flex flex-wrap items-center gap-x-6 gap-y-3">
        <div className="flex min-w-0 flex-1 basis-40 flex-col gap-1">
          <h2 className="text-xl font-semibold tracking-tight">{t("review:cards", { count: cardCount })}</h2>
          {overview?.dueCount ? (
            <Counts counts={overview} />
          ) : (
            cardCount > 0 && <p className="text-muted">{overview ? t("nothingDue") : "\u00a0"}</p>
          )}
        </div>
        {cardCount > 0 && (
          <div className="flex gap-2 @max-xl:w-full">
            <ButtonLink
              to={scopedUrl("cram", { materialId })}
              variant={overview?.dueCount ? "ghost" : "secondary"}
              icon={Shuffle}
              className="h-10"
            >
              {t("review:cram")}
            </ButtonLink>
            {Boolean(overview?.dueCount) && (
              <ButtonLink
                to={scopedUrl("study", { materialId })}
                variant="primary"
                icon={Play}
                className="h-10 flex-1 px-5"
              >
                {t("review:start")}
              </ButtonLink>
            )}
          </div>
        )}
      </div>
      {deck.summary && <p className="max-w-3xl leading-relaxed">{deck.summary}</p>}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1 text-xs text-muted">
        {mode && (
          <span className="flex items-center gap-1.5">
            <ModeIcon className="size-3" />
            {t(`mode.${mode}`)}
          </span>
        )}
        {genre && <span>{t(`genre.${genre}`)}</span>}
        {!deck.materialIsGone && (
          <Link to={materialUrl(materialId)} className="link flex items-center gap-1.5 py-1">
            <FileText className="size-3" />
            {t("openMaterial")}
          </Link>
        )}
      </div>
    </section>
  );
}
