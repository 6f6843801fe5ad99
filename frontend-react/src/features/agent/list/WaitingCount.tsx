import { useInfiniteQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";

import { Badge } from "@/components/ui/Badge";

import { conversationsQuery } from "../api";

/** Another assistant can propose a change at any time. */
export const IDLE_POLL_MS = 15_000;

/** How many conversations wait for an approval, such as "3" or "50+". Empty if none does. */
export function useWaitingCount(): string {
  const { data, hasNextPage } = useInfiniteQuery({
    ...conversationsQuery({ isWaiting: true }),
    refetchInterval: IDLE_POLL_MS,
  });
  return data?.length ? `${data.length}${hasNextPage ? "+" : ""}` : "";
}

export function WaitingCount() {
  const { t } = useTranslation("agent");
  const number = useWaitingCount();
  if (!number) return null;
  return (
    <span title={t("waitingCount", { number })} className="-mr-1 ml-auto flex">
      <Badge tone="warning">
        <span aria-hidden>{number}</span>
        <span className="sr-only">{t("waitingCount", { number })}</span>
      </Badge>
    </span>
  );
}
