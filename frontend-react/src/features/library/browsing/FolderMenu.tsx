import { FolderInput, MessageSquareText, Pencil, Tag, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate, useSearchParams } from "react-router";

import { Menu } from "@/components/ui/Menu";
import { RenameDialog } from "@/components/ui/RenameDialog";
import { cleanPath, nameOf, parentOf } from "@/lib/paths";
import { askAgentUrl } from "@/lib/scope";
import { toast } from "@/lib/toasts";
import { folderUrl } from "@/lib/urls";
import { useAction } from "@/lib/useAction";

import { changeFolder, deleteFolder } from "../api";
import { DeleteDialog, MoveDialog } from "../dialogs";

export function FolderMenu({ path, className }: { path: string; className?: string }) {
  const { t } = useTranslation(["library", "common"]);
  const navigate = useNavigate();
  const { run } = useAction();
  const isOpen = useSearchParams()[0].get("folder") === path;
  const [dialog, setDialog] = useState<"rename" | "move" | "delete">();
  const close = () => setDialog(undefined);
  const [parent, name] = [parentOf(path), nameOf(path)];

  const follow = (to: string) => isOpen && navigate(folderUrl(to), { replace: true });
  async function moveTo(newParent: string, newName: string) {
    const newPath = cleanPath(`${newParent}/${newName}`);
    if (newPath === path) return;
    await changeFolder(path, { newPath });
    await follow(newPath);
  }
  const markItems = (["STUDY", "WORK"] as const).map((kind) => ({
    label: t(`markAs.${kind}`),
    icon: Tag,
    onSelect: () => run(() => changeFolder(path, { kind }).then(() => toast(t(`marked.${kind}`, { name })))),
  }));
  return (
    <>
      <Menu
        label={t("common:actionsFor", { name })}
        className={className}
        items={[
          {
            label: t("askAbout"),
            icon: MessageSquareText,
            onSelect: () => void navigate(askAgentUrl({ folder: path })),
          },
          { label: t("common:rename"), icon: Pencil, onSelect: () => setDialog("rename") },
          { label: t("move"), icon: FolderInput, onSelect: () => setDialog("move") },
          ...markItems,
          { label: t("common:delete"), icon: Trash2, danger: true, onSelect: () => setDialog("delete") },
        ]}
      />
      {dialog === "rename" && (
        <RenameDialog name={name} onRename={(to) => moveTo(parent, to)} onClose={close} />
      )}
      {dialog === "move" && <MoveDialog from={parent} onMove={(to) => moveTo(to, name)} onClose={close} />}
      {dialog === "delete" && (
        <DeleteDialog
          title={t("deleteFolder", { name })}
          onDelete={() => deleteFolder(path).then(() => follow(parent))}
          onClose={close}
        />
      )}
    </>
  );
}
