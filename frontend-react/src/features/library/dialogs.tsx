import { useQuery } from "@tanstack/react-query";
import { useId } from "react";
import { useTranslation } from "react-i18next";

import { Field } from "@/components/ui/Form";
import { FormDialog } from "@/components/ui/FormDialog";
import { foldersQuery } from "@/lib/api/library";
import { cleanPath } from "@/lib/paths";

interface MoveProps {
  from: string;
  onMove: (folder: string) => Promise<unknown>;
  onClose: () => void;
}

export function MoveDialog({ from, onMove, onClose }: MoveProps) {
  const { t } = useTranslation("library");
  const listId = useId();
  const folders = useQuery(foldersQuery).data ?? [];
  return (
    <FormDialog
      title={t("moveTitle")}
      submitLabel={t("move")}
      onSubmit={(field) => onMove(cleanPath(field("folder")))}
      onClose={onClose}
    >
      <Field
        label={t("folder")}
        hint={t("folderHint")}
        name="folder"
        defaultValue={from}
        list={listId}
        autoComplete="off"
      />
      <datalist id={listId}>
        {folders.map(({ path }) => (
          <option key={path} value={path} />
        ))}
      </datalist>
    </FormDialog>
  );
}

interface DeleteProps {
  title: string;
  onDelete: () => Promise<unknown>;
  onClose: () => void;
}

export function DeleteDialog({ title, onDelete, onClose }: DeleteProps) {
  const { t } = useTranslation(["library", "common"]);
  return (
    <FormDialog
      danger
      title={title}
      description={t("deleteHint")}
      submitLabel={t("common:delete")}
      onSubmit={onDelete}
      onClose={onClose}
    />
  );
}
