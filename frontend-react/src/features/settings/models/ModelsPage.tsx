import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";

import { BudgetNotice } from "@/components/models/BudgetNotice";
import { Section } from "@/components/ui/Section";
import { Loaded } from "@/components/ui/states";
import { modelStatusQuery } from "@/lib/api/models";
import type { ModelStatus } from "@/lib/api/types";
import { useUser } from "@/lib/session";

import { settingsQuery } from "./api";
import { Destinations } from "./Destinations";
import { Embedders } from "./Embedders";
import { LimitsForm } from "./LimitsForm";
import { RoleRow } from "./RoleRow";
import { SummariesOffer } from "./SummariesOffer";

function ForAdmin({ status }: { status: ModelStatus }) {
  const { t } = useTranslation("providers");
  return (
    <Loaded query={useQuery(settingsQuery)}>
      {(settings) => (
        <>
          <Section title={t("title")} hint={t(status.hasChat ? "hint" : "firstHint")}>
            <ul className="rows">
              {settings.roles.map((setting) => (
                <RoleRow key={setting.role} setting={setting} settings={settings} />
              ))}
            </ul>
            {status.hasChat && <SummariesOffer />}
          </Section>
          <Destinations destinations={status.destinations} />
          <Embedders />
          <LimitsForm limits={settings.limits} tokensToday={status.tokensToday} />
        </>
      )}
    </Loaded>
  );
}

function ForOthers({ status }: { status: ModelStatus }) {
  const { t } = useTranslation("providers");
  return (
    <>
      <Section title={t("title")} hint={t(status.hasChat ? "othersHint" : "othersFirstHint")}>
        {status.hasChat && <SummariesOffer />}
      </Section>
      <Destinations destinations={status.destinations} />
    </>
  );
}

export function ModelsPage() {
  const Page = useUser()?.isAdmin ? ForAdmin : ForOthers;
  return (
    <Loaded query={useQuery(modelStatusQuery)}>
      {(status) => (
        <div className="flex flex-col gap-8">
          <BudgetNotice isBesideLimits />
          <Page status={status} />
        </div>
      )}
    </Loaded>
  );
}
