import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";

import { FormDialog } from "@/components/ui/FormDialog";
import { Notice } from "@/components/ui/Notice";
import { Loaded } from "@/components/ui/states";
import { previewQuery } from "@/lib/api/library";

import { useSelection } from "../hooks";
import { generate } from "./api";
import type { DeckDialogProps } from "./dialogs";
import { partsOf } from "./parts";

export function SectionsDialog({ deck, onClose }: DeckDialogProps) {
  const { t } = useTranslation(["generation", "asking"]);
  const preview = useQuery(previewQuery(deck.materialId));
  const parts = preview.data ? partsOf(preview.data, (page) => t("asking:page", { page })) : [];
  const selection = useSelection(parts.map(({ id }) => id));
  const chosen = parts.filter(({ id }) => selection.has(id));
  const ranges = chosen.map(({ start, end }) => ({ start, end }));
  return (
    <FormDialog
      shape="large"
      title={t("sections")}
      description={t("sectionsHint")}
      submitLabel={t("make")}
      disabled={chosen.length === 0}
      onSubmit={() => generate(deck.materialId, { ranges })}
      onClose={onClose}
    >
      <Loaded query={preview}>
        {() =>
          parts.length === 0 ? (
            <Notice>{t("noSections")}</Notice>
          ) : (
            <ul className="max-h-[48dvh] overflow-y-auto rounded-xl border p-1">
              {parts.map(({ id, title, depth, start, end }) => {
                const isInside = chosen.some((one) => one.id !== id && one.start < start && end <= one.end);
                return (
                  <li key={id} style={{ paddingLeft: `${depth}rem` }}>
                    <label className="flex items-start gap-2.5 rounded-lg px-2.5 py-1.5 hover:bg-subtle">
                      <input
                        type="checkbox"
                        className="mt-0.5 size-4 shrink-0"
                        checked={isInside || selection.has(id)}
                        disabled={isInside}
                        onChange={() => selection.toggle(id)}
                      />
                      {title}
                    </label>
                  </li>
                );
              })}
            </ul>
          )
        }
      </Loaded>
    </FormDialog>
  );
}
