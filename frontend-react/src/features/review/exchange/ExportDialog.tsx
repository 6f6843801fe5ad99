import { useTranslation } from "react-i18next";

import { FormDialog } from "@/components/ui/FormDialog";

import { Choice } from "../controls";
import { exportCards, type Exported } from "./api";

interface Props extends Exported {
  /** Of what is exported, unless that is everything. */
  name?: string;
  onClose: () => void;
}

export function ExportDialog({ name, onClose, ...exported }: Props) {
  const { t } = useTranslation(["exchange", "review"]);
  return (
    <FormDialog
      title={name ? t("exportNamed", { name }) : t("review:exportAll")}
      submitLabel={t("review:export")}
      onSubmit={(field) => exportCards(field("format") === "csv" ? "csv" : "apkg", exported)}
      onClose={onClose}
    >
      <div role="radiogroup" aria-label={t("format")} className="flex flex-col gap-2">
        <Choice name="format" value="apkg" label={t("apkg")} hint={t("apkgHint")} defaultChecked />
        <Choice name="format" value="csv" label={t("csv")} hint={t("csvHint")} />
      </div>
    </FormDialog>
  );
}
