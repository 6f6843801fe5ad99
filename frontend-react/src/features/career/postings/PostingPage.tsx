import { useQuery } from "@tanstack/react-query";
import { ArrowLeft } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useNavigate, useSearchParams } from "react-router";

import { AwaitingModel } from "@/components/ui/AwaitingModel";
import { ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { PageBody } from "@/components/ui/PageBody";
import { PageHeader } from "@/components/ui/PageHeader";
import { RetryNotice } from "@/components/ui/RetryNotice";
import { Segmented } from "@/components/ui/Segmented";
import { Loaded, Loading } from "@/components/ui/states";
import { withParams } from "@/lib/urls";
import { useOnScreen } from "@/lib/onScreen";
import { useRouteId } from "@/lib/useRouteId";

import { RequirementMap } from "../readiness/RequirementMap";
import { analyseAgain, postingQuery, skipModel, type WholePosting } from "./api";
import { Facts } from "./Facts";
import { nameOf } from "./naming";
import { PostingMenu } from "./PostingMenu";
import { TextView } from "./TextView";

export default function PostingPage() {
  const { t } = useTranslation("postings");
  const posting = useQuery(postingQuery(useRouteId()));
  useOnScreen("posting", posting.data?.id, posting.data ? nameOf(posting.data) : "");
  return (
    <>
      <PageHeader
        title={posting.data ? nameOf(posting.data) : t("posting")}
        lead={<ButtonLink to="/jobs/postings" icon={ArrowLeft} label={t("back")} />}
      >
        {posting.data && <PostingMenu posting={posting.data} />}
      </PageHeader>
      <PageBody className="max-w-5xl">
        <Loaded query={posting}>
          {(loaded) =>
            loaded.status === "PENDING" ? <Pending posting={loaded} /> : <Analysed posting={loaded} />
          }
        </Loaded>
      </PageBody>
    </>
  );
}

function Pending({ posting }: { posting: WholePosting }) {
  const { t } = useTranslation("postings");
  if (posting.mode === "model") return <AwaitingModel onSkip={() => skipModel(posting.id)} />;
  return <Loading>{t("analysing")}</Loading>;
}

function Analysed({ posting }: { posting: WholePosting }) {
  const { t } = useTranslation(["postings", "common"]);
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const isReady = posting.status === "READY";
  const view = isReady && params.get("view") !== "text" ? "map" : "text";
  return (
    <>
      {posting.error && <RetryNotice onRetry={() => analyseAgain(posting.id)}>{posting.error}</RetryNotice>}
      {posting.text && <Facts posting={posting} />}
      {posting.notice && <Notice tone="warning">{posting.notice}</Notice>}
      {isReady && (
        <Segmented
          label={t("common:views")}
          value={view}
          options={{ map: t("view.map"), text: t("view.text") }}
          onChange={(chosen) =>
            void navigate({ search: withParams(params, { view: chosen === "text" ? chosen : null }) })
          }
        />
      )}
      {view === "map" ? (
        <RequirementMap postingId={posting.id} />
      ) : (
        posting.text && <TextView posting={posting} />
      )}
    </>
  );
}
