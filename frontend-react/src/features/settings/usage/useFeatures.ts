import { useTranslation } from "react-i18next";

import type { Usage } from "@/lib/api/types";

const COLOURS = 6;

export interface Feature {
  id: string;
  name: string;
  colour: string;
}

/** The features in these rows. Each keeps its colour whichever others are shown. */
export function useFeatures(rows: Usage[]): Feature[] {
  const { t } = useTranslation("usage");
  const names: Record<string, string> = t("features", { returnObjects: true });
  const used = new Set(rows.map(({ feature }) => feature));
  return [...new Set([...Object.keys(names), ...used])]
    .map((id, index) => ({
      id,
      name: names[id] ?? id,
      colour: `var(--color-series-${(index % COLOURS) + 1})`,
    }))
    .filter(({ id }) => used.has(id));
}
