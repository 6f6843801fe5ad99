import { useTranslation } from "react-i18next";

import { Button } from "./Button";
import { Dialog, type DialogProps } from "./Dialog";
import { Form, type FormProps } from "./Form";

/** Closes once `onSubmit` succeeds. With no fields, it is a confirmation. */
export function FormDialog({
  title,
  description,
  shape,
  onClose,
  onSubmit,
  ...form
}: DialogProps & FormProps) {
  const { t } = useTranslation();
  return (
    <Dialog title={title} description={description} shape={shape} onClose={onClose}>
      <Form
        {...form}
        beside={<Button onClick={onClose}>{t("cancel")}</Button>}
        onSubmit={async (field) => {
          await onSubmit(field);
          onClose();
        }}
      />
    </Dialog>
  );
}
