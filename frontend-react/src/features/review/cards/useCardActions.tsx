import { CirclePause, CirclePlay, Pencil, Trash2, WandSparkles } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import type { MenuItem } from "@/components/ui/Menu";
import { useAction } from "@/lib/useAction";

import { RewriteDialog } from "../rewriting/RewriteDialog";
import type { Card } from "../types";
import { suspendCards } from "./api";
import { DeleteCardsDialog, EditCardsDialog } from "./dialogs";

interface Open {
  name: "edit" | "rewrite" | "delete";
  cards: Card[];
}

/** What can be done to one card or several, and the dialog that an action has opened. */
export function useCardActions() {
  const { t } = useTranslation(["cards", "common"]);
  const { run } = useAction();
  const [open, setOpen] = useState<Open>();
  const close = () => setOpen(undefined);

  function actionsFor(cards: Card[]): MenuItem[] {
    const ids = cards.map(({ id }) => id);
    const opens = (name: Open["name"]) => () => setOpen({ name, cards });
    const suspends = (isSuspended: boolean) => () => run(() => suspendCards(ids, isSuspended));
    const isOneDeck = new Set(cards.map(({ materialId }) => materialId)).size === 1;
    return [
      { label: t("edit"), icon: Pencil, onSelect: opens("edit") },
      isOneDeck && { label: t("rewrite"), icon: WandSparkles, onSelect: opens("rewrite") },
      cards.some((card) => !card.isSuspended) && {
        label: t("suspend"),
        icon: CirclePause,
        onSelect: suspends(true),
      },
      cards.some((card) => card.isSuspended) && {
        label: t("resume"),
        icon: CirclePlay,
        onSelect: suspends(false),
      },
      { label: t("common:delete"), icon: Trash2, danger: true, onSelect: opens("delete") },
    ].filter((item) => item !== false);
  }

  const dialog = open && (
    <>
      {open.name === "edit" && <EditCardsDialog cards={open.cards} onClose={close} />}
      {open.name === "delete" && <DeleteCardsDialog cards={open.cards} onClose={close} />}
      {open.name === "rewrite" && open.cards[0] && (
        <RewriteDialog
          materialId={open.cards[0].materialId}
          cardIds={open.cards.map(({ id }) => id)}
          onClose={close}
        />
      )}
    </>
  );
  return { actionsFor, dialog };
}
