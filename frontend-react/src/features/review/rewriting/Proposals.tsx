import clsx from "clsx";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { Button } from "@/components/ui/Button";
import { toast } from "@/lib/toasts";
import { useAction } from "@/lib/useAction";

import { CardText } from "../cards/CardText";
import { SourceChips } from "../cards/Sources";
import { Findings } from "../generation/Findings";
import type { CardContent, Rewrite } from "../types";
import { applyRewrite } from "./api";

function Version({ label, card, className }: { label: string; card: CardContent; className?: string }) {
  return (
    <div
      role="group"
      aria-label={label}
      className={clsx("flex min-w-0 flex-col gap-2 p-4 leading-relaxed", className)}
    >
      <p className="text-xs text-muted">{label}</p>
      <CardText card={card} side="question" className="font-semibold" />
      <CardText card={card} side="answer" />
      {card.hint && <CardText card={card} side="hint" className="text-xs text-muted" />}
    </div>
  );
}

export function Proposals({ rewrite: { materialId, proposals } }: { rewrite: Rewrite }) {
  const { t } = useTranslation("rewriting");
  const { run, isPending } = useAction();
  const usable = proposals.filter(({ after }) => after).map(({ cardId }) => cardId);
  const [chosen, setChosen] = useState(usable);
  const isAll = chosen.length === usable.length;
  const toggle = (id: string) =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);

  async function apply() {
    const { count, changedSinceCount } = await applyRewrite(materialId, chosen);
    const left = changedSinceCount > 0 ? t("changedSince", { count: changedSinceCount }) : "";
    toast(`${t("applied", { count })} ${left}`.trim());
  }
  return (
    <>
      <ul className="flex flex-col gap-3">
        {proposals.map(({ cardId, before, after, findings }, index) => (
          <li key={cardId} className="overflow-clip rounded-xl border">
            <div className="flex items-center justify-between gap-3 border-b px-4">
              <label className="flex h-10 items-center gap-3 font-medium">
                <input
                  type="checkbox"
                  className="size-4"
                  disabled={!after}
                  checked={chosen.includes(cardId)}
                  onChange={() => toggle(cardId)}
                />
                {t("number", { number: index + 1 })}
              </label>
              <SourceChips evidences={before.evidences} />
            </div>
            <div className="grid @2xl:grid-cols-2">
              <Version label={t("before")} card={before} className="bg-canvas text-muted" />
              {after ? (
                <Version label={t("after")} card={after} />
              ) : (
                <div className="flex flex-col gap-2 p-4">
                  <p>{t("noProposal")}</p>
                  <Findings findings={findings} />
                </div>
              )}
            </div>
          </li>
        ))}
      </ul>
      <div className="floating sticky bottom-4 z-20 flex items-center justify-between gap-2 py-2 pr-2 pl-4">
        <label className="flex items-center gap-3 font-medium">
          <input
            type="checkbox"
            className="size-4"
            disabled={usable.length === 0}
            checked={isAll && usable.length > 0}
            onChange={() => setChosen(isAll ? [] : usable)}
          />
          {t("all")}
        </label>
        <Button variant="primary" busy={isPending} disabled={chosen.length === 0} onClick={() => run(apply)}>
          {t("apply", { count: chosen.length })}
        </Button>
      </div>
    </>
  );
}
