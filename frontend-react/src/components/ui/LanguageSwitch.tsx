import { useTranslation } from "react-i18next";

import { language, LANGUAGE_NAMES } from "@/lib/preferences";
import { useStore } from "@/lib/store";

import { Segmented } from "./Segmented";

export function LanguageSwitch() {
  const { t } = useTranslation();
  return (
    <Segmented
      label={t("language")}
      value={useStore(language)}
      options={LANGUAGE_NAMES}
      onChange={language.set}
    />
  );
}
