import { useState } from "react";
import { useTranslation } from "react-i18next";

import { Field } from "@/components/ui/Form";
import { FormDialog } from "@/components/ui/FormDialog";
import type { Kind } from "@/lib/api/types";
import { useDraft } from "@/lib/drafts";

import { addText } from "../api";
import { KindChoice } from "./KindChoice";

export function PasteDialog({ folder, onClose }: { folder: string; onClose: () => void }) {
  const { t } = useTranslation("adding");
  const [kind, setKind] = useState<Kind>("STUDY");
  const [content, setContent] = useDraft("paste");
  return (
    <FormDialog
      shape="large"
      title={t("paste")}
      submitLabel={t("add")}
      onClose={onClose}
      onSubmit={async (field) => {
        await addText({ title: field("title"), content, kind, folder });
        setContent("");
      }}
    >
      <Field label={t("title")} name="title" required pattern=".*\S.*" maxLength={300} autoComplete="off" />
      <label className="flex flex-col gap-1.5">
        <span className="font-medium">{t("content")}</span>
        <textarea
          required
          rows={10}
          className="field"
          value={content}
          onChange={(event) => setContent(event.target.value)}
        />
      </label>
      <KindChoice kind={kind} onChange={setKind} />
    </FormDialog>
  );
}
