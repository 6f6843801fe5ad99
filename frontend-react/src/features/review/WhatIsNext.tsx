import { useTranslation } from "react-i18next";
import { Link } from "react-router";

import { formatDateTime } from "@/lib/format";

import { SETTINGS_URL } from "./scope";
import type { ReviewOverview } from "./types";

/** With nothing left for today: when there will be more, and what the limits kept out. */
export function WhatIsNext({ overview }: { overview: ReviewOverview }) {
  const { t } = useTranslation("review");
  const heldBack = overview.backlogCount + overview.unseenCount - overview.newCount;
  return (
    <div className="leading-relaxed text-muted">
      {overview.nextDueAt && <p>{t("nextDue", { time: formatDateTime(overview.nextDueAt) })}</p>}
      {heldBack > 0 && (
        <p>
          {t("heldBack", { count: heldBack })}{" "}
          <Link to={SETTINGS_URL} className="link">
            {t("changeLimits")}
          </Link>
        </p>
      )}
    </div>
  );
}
