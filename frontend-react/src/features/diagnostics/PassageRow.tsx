import { useTranslation } from "react-i18next";
import { Link, useSearchParams } from "react-router";

import { Whereabouts } from "@/components/asking/Citation";
import { Badge } from "@/components/ui/Badge";
import type { WeighedPassage } from "@/lib/api/types";
import { withSource } from "@/lib/urls";

const SCORES = ["score", "byWords", "similarity", "coverage", "closeness", "rerankScore"] as const;

export function PassageRow({ passage }: { passage: WeighedPassage }) {
  const { t } = useTranslation("diagnostics");
  const [params] = useSearchParams();
  const { materialId, title, sectionName, accepted, reason } = passage;
  return (
    <li className="flex flex-col gap-1 px-4 py-3">
      <div className="flex items-center justify-between gap-3">
        <Link to={withSource(params, materialId)} className="min-w-0 py-0.5 hover:underline">
          <Whereabouts evidence={{ documentTitle: title, sectionName }} />
        </Link>
        <Badge tone={accepted ? "accent" : "neutral"}>{t(accepted ? "accepted" : "rejected")}</Badge>
      </div>
      <p>{reason}</p>
      <dl className="flex flex-wrap gap-x-4 text-xs">
        {SCORES.filter((name) => passage[name] !== null).map((name) => (
          <div key={name} className="flex gap-1">
            <dt className="text-muted">{t(`scores.${name}`)}</dt>
            <dd className="tabular-nums">{passage[name]?.toFixed(3)}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}
