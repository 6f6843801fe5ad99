import clsx from "clsx";
import { useTranslation } from "react-i18next";

import type { DueCounts } from "./types";

const KINDS = [
  ["newCount", "bg-series-3"],
  ["learningCount", "bg-series-2"],
  ["reviewCount", "bg-series-1"],
] as const;

/** What today's cards consist of. A kind that has none is left out. */
export function Counts({ counts, className }: { counts: DueCounts; className?: string }) {
  const { t } = useTranslation("review");
  return (
    <p className={clsx("flex flex-wrap gap-x-3.5 gap-y-1 text-muted tabular-nums empty:hidden", className)}>
      {KINDS.filter(([kind]) => counts[kind] > 0).map(([kind, colour]) => (
        <span key={kind} className="flex items-center gap-1.5 whitespace-nowrap">
          <span className={clsx("size-1.5 rounded-full", colour)} />
          {t(kind, { count: counts[kind] })}
        </span>
      ))}
    </p>
  );
}
