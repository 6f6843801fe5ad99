import { useTranslation } from "react-i18next";
import { Link } from "react-router";

import { Badge } from "@/components/ui/Badge";
import { Notice } from "@/components/ui/Notice";
import { ProgressBar } from "@/components/ui/ProgressBar";
import { When } from "@/components/ui/When";
import { deckUrl } from "@/lib/urls";

import type { AnkiImport } from "../types";

export function ImportResult({ one }: { one: AnkiImport }) {
  const { t } = useTranslation(["exchange", "review"]);
  const { status, doneCount: done, cardCount: total, addedCount, updatedCount, reviewCount } = one;
  return (
    <li className="flex flex-col gap-2.5 p-4">
      <div className="flex items-center gap-2">
        <span className="min-w-0 truncate font-medium">{one.filename}</span>
        <span role="status" className="mr-auto flex">
          <Badge tone={status === "FAILED" ? "warning" : status === "DONE" ? "accent" : "neutral"}>
            {t(`status.${status}`)}
          </Badge>
        </span>
        <When time={one.createdAt} />
      </div>
      {status === "IMPORTING" && total > 0 && (
        <>
          <ProgressBar label={t("status.IMPORTING")} done={done} total={total} />
          <p className="text-xs text-muted tabular-nums">{t("progress", { done, total })}</p>
        </>
      )}
      {one.error && <Notice tone="danger">{one.error}</Notice>}
      {(status === "DONE" || status === "INDEXING") && (
        <p className="text-muted">{t("result", { addedCount, updatedCount, reviewCount })}</p>
      )}
      <ul className="flex flex-col gap-1 empty:hidden">
        {one.decks.map(({ materialId, title, cardCount }) => (
          <li key={materialId} className="flex items-baseline gap-2">
            <Link to={deckUrl(materialId)} className="link truncate py-0.5">
              {title}
            </Link>
            <span className="shrink-0 text-xs text-muted">{t("review:cards", { count: cardCount })}</span>
          </li>
        ))}
      </ul>
      {one.leftOut.map(({ reason, message }) => (
        <Notice key={reason}>{message}</Notice>
      ))}
    </li>
  );
}
