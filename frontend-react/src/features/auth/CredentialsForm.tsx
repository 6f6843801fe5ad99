import { useTranslation } from "react-i18next";

import { Field, Form } from "@/components/ui/Form";

import type { Credentials } from "./api";

interface Props {
  isNew?: boolean;
  onSubmit: (credentials: Credentials) => Promise<void>;
}

export function CredentialsForm({ isNew, onSubmit }: Props) {
  const { t } = useTranslation("auth");
  return (
    <Form
      submitLabel={t(isNew ? "register" : "signIn")}
      onSubmit={(field) => onSubmit({ account: field("account"), password: field("password") })}
    >
      <Field
        label={t("account")}
        name="account"
        autoComplete="username"
        autoCapitalize="none"
        maxLength={100}
        required
        autoFocus
      />
      <Field
        label={t("password")}
        name="password"
        type="password"
        autoComplete={isNew ? "new-password" : "current-password"}
        hint={isNew ? t("passwordHint") : undefined}
        required
      />
    </Form>
  );
}
