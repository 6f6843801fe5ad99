import { useQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Navigate, useSearchParams } from "react-router";

import { SourceLink, Whereabouts } from "@/components/asking/Citation";
import { EmptyState, Loaded } from "@/components/ui/states";
import { readScope } from "@/lib/scope";

import { searchQuery } from "./api";
import { Subheading } from "./Subheading";

export function SearchPage() {
  const { t } = useTranslation("library");
  const [params] = useSearchParams();
  const question = params.get("q")?.trim() ?? "";
  const found = useQuery({ ...searchQuery(question, readScope(params)), enabled: question !== "" });
  if (!question) return <Navigate to="/library" replace />;
  return (
    <>
      <Subheading>{t("results", { question })}</Subheading>
      <Loaded query={found}>
        {({ evidences }) =>
          evidences.length === 0 ? (
            <EmptyState icon={SearchX} title={t("noResults")} hint={t("noResultsHint")} />
          ) : (
            <ol className="rows">
              {evidences.map((evidence) => (
                <li key={evidence.evidenceId}>
                  <SourceLink
                    evidence={evidence}
                    className="block px-4 py-3 -outline-offset-2 hover:bg-canvas aria-[current]:bg-subtle"
                  >
                    <Whereabouts evidence={evidence} />
                    <span className="mt-1 line-clamp-3 leading-relaxed">{evidence.quote}</span>
                  </SourceLink>
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
    </>
  );
}
