import { FolderInput, MessageSquareText, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { Button, ButtonLink } from "@/components/ui/Button";
import type { Material } from "@/lib/api/types";
import { askAgentUrl } from "@/lib/scope";
import { useAction } from "@/lib/useAction";

import { changeMaterials, deleteMaterials } from "../api";
import { DeleteDialog, MoveDialog } from "../dialogs";

interface Props {
  listed: Material[];
  selected: Material[];
  onSelect: (ids: string[]) => void;
}

/** Floats over the list while anything in it is selected. */
export function SelectionBar({ listed, selected, onSelect }: Props) {
  const { t } = useTranslation(["library", "common"]);
  const { run, isPending } = useAction();
  const [dialog, setDialog] = useState<"move" | "delete">();
  const close = () => setDialog(undefined);
  const clear = () => onSelect([]);
  const ids = selected.map(({ id }) => id);
  const isAll = selected.length === listed.length;
  return (
    <div className="floating sticky bottom-4 z-20 flex flex-wrap items-center justify-end gap-0.5 py-1.5 pr-1.5 pl-4">
      <label className="mr-auto flex h-8 items-center gap-3 font-medium">
        <input
          type="checkbox"
          className="size-4"
          aria-label={t("selectAll")}
          checked={isAll}
          onChange={() => onSelect(isAll ? [] : listed.map(({ id }) => id))}
        />
        <span role="status">{t("selected", { count: ids.length })}</span>
      </label>
      {(["STUDY", "WORK"] as const).map((kind) => (
        <Button
          key={kind}
          variant="ghost"
          disabled={isPending}
          onClick={() => run(() => changeMaterials(ids, { kind }).then(clear))}
        >
          {t(`markAs.${kind}`)}
        </Button>
      ))}
      <ButtonLink to={askAgentUrl({ materialIds: ids })} icon={MessageSquareText} label={t("askAbout")} />
      <Button icon={FolderInput} label={t("move")} onClick={() => setDialog("move")} />
      <Button icon={Trash2} label={t("common:delete")} onClick={() => setDialog("delete")} />
      <Button onClick={clear}>{t("common:cancel")}</Button>
      {dialog === "move" && (
        <MoveDialog
          from={selected[0]?.folder ?? ""}
          onMove={(folder) => changeMaterials(ids, { folder }).then(clear)}
          onClose={close}
        />
      )}
      {dialog === "delete" && (
        <DeleteDialog
          title={t("deleteTitle", { count: ids.length })}
          onDelete={() => deleteMaterials(ids)}
          onClose={close}
        />
      )}
    </div>
  );
}
