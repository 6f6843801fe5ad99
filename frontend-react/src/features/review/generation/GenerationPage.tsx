import { useQuery } from "@tanstack/react-query";
import { ArrowLeft, Sparkles } from "lucide-react";
import { useTranslation } from "react-i18next";

import { BudgetNotice } from "@/components/models/BudgetNotice";
import { ButtonLink } from "@/components/ui/Button";
import { PageBody } from "@/components/ui/PageBody";
import { PageHeader } from "@/components/ui/PageHeader";
import { EmptyState, Loaded } from "@/components/ui/states";

import { useRefreshOnChange } from "../hooks";
import { lineQuery } from "./api";
import { NeedsModel } from "./NeedsModel";
import { Offers } from "./Offers";
import { Queue } from "./Queue";

export function GenerationPage() {
  const { t } = useTranslation(["generation", "review"]);
  const query = useQuery(lineQuery);
  useRefreshOnChange(query.data && `${query.data.queuedCount} ${query.data.offerCount}`);
  return (
    <>
      <PageHeader
        title={t("review:generation")}
        lead={<ButtonLink to="/review" icon={ArrowLeft} label={t("review:back")} />}
      />
      <PageBody className="max-w-3xl gap-8">
        <BudgetNotice />
        <Loaded query={query}>
          {(line) => (
            <>
              {!line.hasModel && <NeedsModel>{t("needsModel")}</NeedsModel>}
              {(line.queuedCount > 0 || line.isPaused) && <Queue line={line} />}
              {line.hasModel && line.offerCount > 0 && <Offers line={line} />}
              {line.hasModel && line.offerCount + line.queuedCount === 0 && (
                <EmptyState icon={Sparkles} title={t("noOffers")} hint={t("noOffersHint")} />
              )}
            </>
          )}
        </Loaded>
      </PageBody>
    </>
  );
}
