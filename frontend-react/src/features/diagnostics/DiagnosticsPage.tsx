import { useQuery } from "@tanstack/react-query";
import { ArrowLeft, SearchX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Navigate, useSearchParams } from "react-router";

import { ButtonLink } from "@/components/ui/Button";
import { PageBody } from "@/components/ui/PageBody";
import { PageHeader } from "@/components/ui/PageHeader";
import { EmptyState, Loaded } from "@/components/ui/states";
import { api, unwrap } from "@/lib/api/client";
import { ownPath } from "@/lib/urls";
import { useRouteId } from "@/lib/useRouteId";

import { Report } from "./Report";

export function DiagnosticsPage() {
  const { t } = useTranslation("diagnostics");
  const id = useRouteId();
  const back = ownPath(useSearchParams()[0].get("from"));
  const reports = useQuery({
    queryKey: ["diagnostics", id],
    queryFn: () => unwrap(api.GET("/api/rag/answers/{id}/diagnostics", { params: { path: { id } } })),
  });
  return (
    <>
      <PageHeader title={t("title")} lead={<ButtonLink to={back} icon={ArrowLeft} label={t("back")} />} />
      <PageBody className="max-w-3xl">
        <Loaded query={reports} missing={<Navigate to={back} replace />}>
          {(loaded) =>
            loaded.length === 0 ? (
              <EmptyState icon={SearchX} title={t("none")} hint={t("noneHint")}>
                <ButtonLink to={back}>{t("back")}</ButtonLink>
              </EmptyState>
            ) : (
              loaded.map((report, index) => <Report key={index} report={report} />)
            )
          }
        </Loaded>
      </PageBody>
    </>
  );
}
