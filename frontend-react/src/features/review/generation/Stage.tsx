import { useTranslation } from "react-i18next";

import type { Run } from "../types";

/** A run names the last step that it finished. The messages say what comes after that step. */
export function Stage({ run }: { run?: Run | null }) {
  const { t } = useTranslation("generation");
  const after: Record<string, string> = t("after", { returnObjects: true });
  if (run?.state === "WAITING") return t("inLine");
  return after[run?.stage ?? ""] ?? t("status.GENERATING");
}
