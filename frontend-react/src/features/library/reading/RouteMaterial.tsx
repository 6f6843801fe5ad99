import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Navigate } from "react-router";

import { PageHeader } from "@/components/ui/PageHeader";
import { Loaded } from "@/components/ui/states";
import { materialQuery } from "@/lib/api/library";
import type { Material } from "@/lib/api/types";
import { folderUrl } from "@/lib/urls";
import { useRouteId } from "@/lib/useRouteId";

/** Loads the material that the route names. If it is gone, goes back to where it was. */
export function RouteMaterial({ children }: { children: (material: Material) => ReactNode }) {
  const { t } = useTranslation();
  const material = useQuery(materialQuery(useRouteId()));
  return (
    <>
      {!material.data && <PageHeader title={t("area.library")} />}
      <Loaded query={material} missing={<Navigate to={folderUrl(material.data?.folder ?? "")} replace />}>
        {children}
      </Loaded>
    </>
  );
}
