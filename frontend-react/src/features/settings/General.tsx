import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

import { LanguageSwitch } from "@/components/ui/LanguageSwitch";
import { Segmented } from "@/components/ui/Segmented";
import { theme } from "@/lib/preferences";
import { useStore } from "@/lib/store";

function Setting({ name, hint, children }: { name: string; hint: string; children: ReactNode }) {
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 p-4">
      <div>
        <h2 className="font-medium">{name}</h2>
        <p className="text-muted">{hint}</p>
      </div>
      {children}
    </div>
  );
}

export function General() {
  const { t } = useTranslation(["settings", "common"]);
  return (
    <div className="rows">
      <Setting name={t("common:language")} hint={t("languageHint")}>
        <LanguageSwitch />
      </Setting>
      <Setting name={t("theme")} hint={t("themeHint")}>
        <Segmented
          label={t("theme")}
          value={useStore(theme)}
          options={t("themes", { returnObjects: true })}
          onChange={theme.set}
        />
      </Setting>
    </div>
  );
}
