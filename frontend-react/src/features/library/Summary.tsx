import { Sparkles } from "lucide-react";
import { useTranslation } from "react-i18next";

import type { Material } from "@/lib/api/types";

/** A summary is the source's own words, unless it is labelled as a model's. */
export function Summary({ summary, summaryMode }: Pick<Material, "summary" | "summaryMode">) {
  const { t } = useTranslation("library");
  if (!summary || summaryMode !== "model") return summary;
  return (
    <>
      <span className="mr-1.5 font-medium whitespace-nowrap text-accent">
        <Sparkles className="mr-1 inline size-3 align-[-0.1em]" />
        {t("modelSummary")}
      </span>
      {summary}
    </>
  );
}
