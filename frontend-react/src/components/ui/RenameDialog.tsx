import { useTranslation } from "react-i18next";

import { Field } from "./Form";
import { FormDialog } from "./FormDialog";

interface Props {
  name: string;
  onRename: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function RenameDialog({ name, onRename, onClose }: Props) {
  const { t } = useTranslation();
  return (
    <FormDialog
      title={t("rename")}
      submitLabel={t("save")}
      onSubmit={(field) => onRename(field("name").trim())}
      onClose={onClose}
    >
      <Field
        label={t("name")}
        name="name"
        defaultValue={name}
        required
        pattern=".*\S.*"
        maxLength={300}
        autoComplete="off"
      />
    </FormDialog>
  );
}
