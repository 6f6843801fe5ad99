import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";

import { ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { modelStatusQuery } from "@/lib/api/models";
import { formatCount } from "@/lib/format";
import { useUser } from "@/lib/session";
import { MODEL_SETTINGS_URL } from "@/lib/urls";

/** Says why background work has stopped, for as long as the day's budget is spent. */
export function BudgetNotice({ isBesideLimits }: { isBesideLimits?: boolean }) {
  const { t } = useTranslation("models");
  const { data: status } = useQuery(modelStatusQuery);
  const isAdmin = useUser()?.isAdmin;
  if (!status?.isPaused) return null;
  const action = isAdmin && !isBesideLimits && (
    <ButtonLink to={MODEL_SETTINGS_URL}>{t("changeBudget")}</ButtonLink>
  );
  return (
    <Notice tone="warning" action={action}>
      {t("paused", { used: formatCount(status.tokensToday), budget: formatCount(status.dailyTokens ?? 0) })}
    </Notice>
  );
}
