import { useQuery } from "@tanstack/react-query";
import { Unlink } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Navigate, useSearchParams } from "react-router";

import { ButtonLink } from "@/components/ui/Button";
import { PageHeader } from "@/components/ui/PageHeader";
import { EmptyState, Loaded } from "@/components/ui/states";
import { linkQuery } from "@/lib/api/library";
import { materialUrl } from "@/lib/urls";
import { useRouteId } from "@/lib/useRouteId";

/** Where a link in a note leads. It finds the material that the link names, and goes on to it. */
export function LinkPage() {
  const { t } = useTranslation("reading");
  const id = useRouteId();
  const target = useSearchParams()[0].get("target") ?? "";
  const missing = (
    <EmptyState icon={Unlink} title={t("noLinkTarget", { target })} hint={t("noLinkTargetHint")}>
      <ButtonLink to={materialUrl(id)}>{t("back")}</ButtonLink>
    </EmptyState>
  );
  return (
    <>
      <PageHeader title={target} />
      <Loaded query={useQuery(linkQuery(id, target))} missing={missing}>
        {({ materialId, start }) => (
          <Navigate to={materialUrl(materialId, { at: start ?? undefined })} replace />
        )}
      </Loaded>
    </>
  );
}
