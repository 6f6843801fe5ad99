import { useState } from "react";
import { useTranslation } from "react-i18next";

import { Field, type FieldReader, Form } from "@/components/ui/Form";
import { api } from "@/lib/api/client";
import { useUser } from "@/lib/session";
import { toast } from "@/lib/toasts";

export function Password() {
  const { t } = useTranslation("settings");
  // As the form's key, it empties the fields after each change.
  const [changes, setChanges] = useState(0);
  async function change(field: FieldReader) {
    await api.PUT("/api/auth/password", {
      body: { currentPassword: field("current"), newPassword: field("new") },
    });
    toast(t("passwordChanged"));
    setChanges(changes + 1);
  }
  return (
    <div className="max-w-sm rounded-xl border p-4">
      <p className="mb-4 text-muted">{t("changePasswordHint")}</p>
      <Form key={changes} submitLabel={t("changePassword")} onSubmit={change}>
        <input hidden readOnly autoComplete="username" value={useUser()?.account} />
        <Field
          label={t("currentPassword")}
          name="current"
          type="password"
          autoComplete="current-password"
          required
        />
        <Field
          label={t("newPassword")}
          hint={t("passwordHint")}
          name="new"
          type="password"
          autoComplete="new-password"
          required
        />
      </Form>
    </div>
  );
}
