import { useQuery } from "@tanstack/react-query";
import { ArrowLeft, History, ListTree, SquarePen } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router";

import { Badge } from "@/components/ui/Badge";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { PageHeader } from "@/components/ui/PageHeader";
import { previewQuery } from "@/lib/api/library";
import type { Material } from "@/lib/api/types";
import { folderUrl, materialUrl, readPlace } from "@/lib/urls";

import { MaterialMenu } from "../MaterialMenu";
import { MaterialView } from "./MaterialView";
import { Outline } from "./Outline";
import { RouteMaterial } from "./RouteMaterial";
import { VersionsDialog } from "./versions";

function Reader({ material }: { material: Material }) {
  const { t } = useTranslation(["reading", "common"]);
  const version = readPlace(useSearchParams()[0]).version ?? material.version;
  const { data: preview } = useQuery({
    ...previewQuery(material.id, version ?? undefined),
    enabled: version !== null,
  });
  const [dialog, setDialog] = useState<"outline" | "versions">();
  const close = () => setDialog(undefined);
  const sections = preview?.sections ?? [];
  const hasOutline = sections.length > 1;
  const isCurrent = version === material.version;
  return (
    <>
      <PageHeader
        title={material.title}
        lead={<ButtonLink to={folderUrl(material.folder)} icon={ArrowLeft} label={t("back")} />}
      >
        {material.kind === "WORK" && <Badge tone="accent">{t("common:kind.WORK")}</Badge>}
        {hasOutline && (
          <Button
            icon={ListTree}
            label={t("outline")}
            className="@4xl:hidden"
            onClick={() => setDialog("outline")}
          />
        )}
        {preview?.format === "markdown" && isCurrent && (
          <ButtonLink to={`${materialUrl(material.id)}/edit`} icon={SquarePen}>
            {t("edit")}
          </ButtonLink>
        )}
        <MaterialMenu
          material={material}
          items={preview && [{ label: t("versions"), icon: History, onSelect: () => setDialog("versions") }]}
        />
      </PageHeader>
      <div className="flex min-h-0 flex-1">
        <MaterialView material={material} />
        {hasOutline && (
          <div className="w-68 shrink-0 overflow-y-auto border-l p-2 @max-4xl:hidden">
            <div className="sidebar-heading">{t("outline")}</div>
            <Outline sections={sections} />
          </div>
        )}
      </div>
      {dialog === "outline" && (
        <Dialog title={t("outline")} onClose={close}>
          <Outline sections={sections} onFollow={close} />
        </Dialog>
      )}
      {dialog === "versions" && <VersionsDialog material={material} onClose={close} />}
    </>
  );
}

export function ReaderPage() {
  return <RouteMaterial>{(material) => <Reader key={material.id} material={material} />}</RouteMaterial>;
}
