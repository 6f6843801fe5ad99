import { useTranslation } from "react-i18next";

import { CitationChip, SourceLink, Whereabouts } from "@/components/asking/Citation";
import { Badge } from "@/components/ui/Badge";
import type { Evidence } from "@/lib/api/types";

/** The chips alone, for a list of cards. */
export function SourceChips({ evidences }: { evidences: Evidence[] }) {
  const { t } = useTranslation("asking");
  if (evidences.length === 0) return null;
  return (
    <span className="-ml-1 flex flex-wrap items-center gap-1.5">
      {evidences.map((evidence, index) => (
        <CitationChip key={index} number={index + 1} evidence={evidence} />
      ))}
      {evidences.some(({ stale }) => stale) && <Badge tone="warning">{t("stale")}</Badge>}
    </span>
  );
}

/** With where each comes from, under a card that is being studied. */
export function Sources({ evidences }: { evidences: Evidence[] }) {
  const { t } = useTranslation("asking");
  if (evidences.length === 0) return null;
  return (
    <ol aria-label={t("sources")} className="border-t px-4 py-2.5 text-[0.8125rem] @xl:px-9">
      {evidences.map((evidence, index) => (
        <li key={index} className="flex items-center gap-2">
          <CitationChip number={index + 1} evidence={evidence} />
          <SourceLink evidence={evidence} tabIndex={-1} className="min-w-0 py-1 hover:underline">
            <Whereabouts evidence={evidence} />
          </SourceLink>
          {evidence.stale && <Badge tone="warning">{t("stale")}</Badge>}
        </li>
      ))}
    </ol>
  );
}
