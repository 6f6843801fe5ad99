import { useTranslation } from "react-i18next";

import type { Preset } from "@/lib/api/types";

/** Most presets are brands, which read the same in both languages. */
export function usePresetName() {
  const { t } = useTranslation("providers");
  const names: Partial<Record<Preset["id"], string>> = t("presets", { returnObjects: true });
  return ({ id, name }: Preset) => names[id] ?? name;
}
