import { Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { FormDialog } from "@/components/ui/FormDialog";
import { Menu } from "@/components/ui/Menu";
import { RenameDialog } from "@/components/ui/RenameDialog";
import type { Conversation } from "@/lib/api/types";

import { deleteConversation, refreshConversations, renameConversation } from "./api";

export function ConversationMenu({
  conversation: { id, title },
  className,
}: {
  conversation: Conversation;
  className?: string;
}) {
  const { t } = useTranslation(["agent", "common"]);
  const [dialog, setDialog] = useState<"rename" | "delete">();
  const close = () => setDialog(undefined);
  return (
    <>
      <Menu
        label={t("common:actionsFor", { name: title })}
        className={className}
        items={[
          { label: t("common:rename"), icon: Pencil, onSelect: () => setDialog("rename") },
          { label: t("common:delete"), icon: Trash2, danger: true, onSelect: () => setDialog("delete") },
        ]}
      />
      {dialog === "rename" && (
        <RenameDialog
          name={title}
          onRename={(name) => renameConversation(id, name).then(refreshConversations)}
          onClose={close}
        />
      )}
      {dialog === "delete" && (
        <FormDialog
          danger
          title={t("deleteTitle")}
          description={t("deleteHint", { title })}
          submitLabel={t("common:delete")}
          onSubmit={() => deleteConversation(id).then(refreshConversations)}
          onClose={close}
        />
      )}
    </>
  );
}
