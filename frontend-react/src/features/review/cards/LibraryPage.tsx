import { Layers } from "lucide-react";
import { useTranslation } from "react-i18next";

import { ButtonLink } from "@/components/ui/Button";
import { EmptyState } from "@/components/ui/states";

import { useScope } from "../scope";
import { ScopeFilter } from "../ScopeFilter";
import { CardList } from "./CardList";

export function LibraryPage() {
  const { t } = useTranslation(["cards", "centre"]);
  const empty = (
    <EmptyState icon={Layers} title={t("none")} hint={t("centre:emptyHint")}>
      <ButtonLink to="/library">{t("centre:addMaterials")}</ButtonLink>
    </EmptyState>
  );
  return (
    <CardList scope={useScope()} empty={empty}>
      <ScopeFilter />
    </CardList>
  );
}
