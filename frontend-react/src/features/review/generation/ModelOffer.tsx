import { useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useTranslation } from "react-i18next";

import { Button, ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useUser } from "@/lib/session";
import { createSavedStore, useStore } from "@/lib/store";

import { formatTokens } from "../format";
import { GENERATION_URL } from "../scope";
import { lineQuery } from "./api";

/** How many decks were on offer when each user last said no. It is made again only for more. */
const declined = createSavedStore<Record<string, number>>("declinedDecks", {});

/** On the main page: the line's progress, or else what a model could make again. */
export function ModelOffer() {
  const { t } = useTranslation(["generation", "common"]);
  const { data: line } = useQuery(lineQuery);
  const user = useUser()?.id ?? "";
  const counts = useStore(declined);
  if (!line) return null;
  if (line.queuedCount > 0) {
    return (
      <Notice action={<ButtonLink to={GENERATION_URL}>{t("seeLine")}</ButtonLink>}>
        {t(line.isPaused ? "linePaused" : "lineMoving", { count: line.queuedCount })}
      </Notice>
    );
  }
  if (!line.hasModel || line.offerCount <= (counts[user] ?? 0)) return null;
  const decline = () => declined.set({ ...counts, [user]: line.offerCount });
  const action = (
    <div className="flex gap-1">
      <ButtonLink to={GENERATION_URL}>{t("choose")}</ButtonLink>
      <Button icon={X} label={t("common:dismiss")} onClick={decline} />
    </div>
  );
  return (
    <Notice action={action}>
      {t("offer", { count: line.offerCount, tokens: formatTokens(line.offerTokens) })}
    </Notice>
  );
}
