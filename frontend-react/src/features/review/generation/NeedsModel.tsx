import { useTranslation } from "react-i18next";

import { ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useUser } from "@/lib/session";
import { MODEL_SETTINGS_URL } from "@/lib/urls";

/** `children` say what cannot be done without one. */
export function NeedsModel({ children }: { children: string }) {
  const { t } = useTranslation(["generation", "models"]);
  const isAdmin = useUser()?.isAdmin;
  return (
    <Notice action={isAdmin && <ButtonLink to={MODEL_SETTINGS_URL}>{t("models:setUp")}</ButtonLink>}>
      {children} {!isAdmin && t("askAdmin")}
    </Notice>
  );
}
