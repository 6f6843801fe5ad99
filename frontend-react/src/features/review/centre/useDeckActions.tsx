import { ArrowUpToLine, Download, FolderInput } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import type { MenuItem } from "@/components/ui/Menu";
import { useAction } from "@/lib/useAction";

import { ExportDialog } from "../exchange/ExportDialog";
import type { DueGroup } from "../types";
import { putFirst } from "./api";
import { MoveDialog } from "./dialogs";

type Chosen = Pick<DueGroup, "materialId" | "title" | "folderId">[];

/** What can be done to one deck or several, and the dialog that an action has opened. */
export function useDeckActions() {
  const { t } = useTranslation(["centre", "review"]);
  const { run } = useAction();
  const [open, setOpen] = useState<{ name: "move" | "export"; decks: Chosen }>();
  const close = () => setOpen(undefined);
  const idsOf = (decks: Chosen) => decks.map(({ materialId }) => materialId);

  const actionsFor = (decks: Chosen): MenuItem[] => [
    { label: t("putFirst"), icon: ArrowUpToLine, onSelect: () => run(() => putFirst(idsOf(decks))) },
    { label: t("move"), icon: FolderInput, onSelect: () => setOpen({ name: "move", decks }) },
    { label: t("review:export"), icon: Download, onSelect: () => setOpen({ name: "export", decks }) },
  ];

  const decks = open?.decks ?? [];
  const name = decks.length === 1 ? decks[0]?.title : t("decks", { count: decks.length });
  const dialog = (
    <>
      {open?.name === "move" && (
        <MoveDialog materialIds={idsOf(decks)} from={decks[0]?.folderId} onClose={close} />
      )}
      {open?.name === "export" && <ExportDialog name={name} materialIds={idsOf(decks)} onClose={close} />}
    </>
  );
  return { actionsFor, dialog };
}
