import { ChartColumn, Download, Layers, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";

import { FormDialog } from "@/components/ui/FormDialog";
import { Menu } from "@/components/ui/Menu";
import { RenameDialog } from "@/components/ui/RenameDialog";

import { ExportDialog } from "../exchange/ExportDialog";
import { scopedUrl } from "../scope";
import type { ReviewFolder } from "../types";
import { deleteFolder, renameFolder } from "./api";

export function FolderMenu({
  folder: { id, name },
  className,
}: {
  folder: ReviewFolder;
  className?: string;
}) {
  const { t } = useTranslation(["centre", "review", "common"]);
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<"rename" | "export" | "delete">();
  const close = () => setDialog(undefined);
  const opens = (view: "cards" | "statistics") => () => void navigate(scopedUrl(view, { folderId: id }));
  return (
    <>
      <Menu
        label={t("common:actionsFor", { name })}
        className={className}
        items={[
          { label: t("review:tab.cards"), icon: Layers, onSelect: opens("cards") },
          { label: t("review:tab.statistics"), icon: ChartColumn, onSelect: opens("statistics") },
          { label: t("common:rename"), icon: Pencil, onSelect: () => setDialog("rename") },
          { label: t("review:export"), icon: Download, onSelect: () => setDialog("export") },
          { label: t("common:delete"), icon: Trash2, danger: true, onSelect: () => setDialog("delete") },
        ]}
      />
      {dialog === "rename" && (
        <RenameDialog name={name} onRename={(to) => renameFolder(id, to)} onClose={close} />
      )}
      {dialog === "export" && <ExportDialog name={name} folderId={id} onClose={close} />}
      {dialog === "delete" && (
        <FormDialog
          danger
          title={t("deleteFolder", { name })}
          description={t("deleteFolderHint")}
          submitLabel={t("common:delete")}
          onSubmit={() => deleteFolder(id)}
          onClose={close}
        />
      )}
    </>
  );
}
