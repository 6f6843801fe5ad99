import { FileText, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, useSearchParams } from "react-router";

import type { Answer } from "@/lib/api/types";
import { withSource } from "@/lib/urls";

import { Whereabouts } from "./Citation";

export function Refusal({ answer, aside }: { answer: Answer; aside: ReactNode }) {
  const { t } = useTranslation("asking");
  const [params] = useSearchParams();
  return (
    <div className="rounded-xl border p-4">
      <div className="flex items-center gap-2">
        <SearchX className="text-muted" />
        <p className="flex-1 font-semibold">{t("refused")}</p>
        {aside}
      </div>
      <p className="mt-1.5 leading-relaxed text-muted">{answer.refusalReason}</p>
      {answer.nearest.length > 0 && (
        <>
          <p className="mt-4 text-xs font-medium text-muted">{t("nearest")}</p>
          <ul className="-mx-2.5 mt-1 -mb-1.5">
            {answer.nearest.map(({ materialId, title, sectionName }, index) => (
              <li key={index}>
                <Link to={withSource(params, materialId)} className="nav-item">
                  <FileText />
                  <Whereabouts evidence={{ documentTitle: title, sectionName }} />
                </Link>
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
