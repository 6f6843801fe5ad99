import { useQuery } from "@tanstack/react-query";
import { PenOff } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { ButtonLink } from "@/components/ui/Button";
import { PageHeader } from "@/components/ui/PageHeader";
import { EmptyState, Loaded } from "@/components/ui/states";
import { isBeingRead, previewQuery } from "@/lib/api/library";
import type { Material, Preview } from "@/lib/api/types";
import { materialUrl } from "@/lib/urls";

import { Editor } from "./Editor";
import { RouteMaterial } from "./RouteMaterial";

/** Waits for the newest text and then holds on to it, so that a change from elsewhere never replaces typing. */
function Opening({ material }: { material: Material }) {
  const { t } = useTranslation("reading");
  const [opened, setOpened] = useState<Preview>();
  const isSettled = !isBeingRead(material);
  const preview = useQuery({
    ...previewQuery(material.id, material.version ?? undefined),
    enabled: isSettled && !opened,
  });
  if (!opened && isSettled && preview.data) setOpened(preview.data);

  if (opened?.format === "markdown") return <Editor material={material} opened={opened} />;
  return (
    <>
      <PageHeader title={material.title} />
      <Loaded query={{ ...preview, data: opened }}>
        {() => (
          <EmptyState icon={PenOff} title={t("notEditable")}>
            <ButtonLink to={materialUrl(material.id)}>{t("back")}</ButtonLink>
          </EmptyState>
        )}
      </Loaded>
    </>
  );
}

export function EditorPage() {
  return <RouteMaterial>{(material) => <Opening key={material.id} material={material} />}</RouteMaterial>;
}
