import { useQuery } from "@tanstack/react-query";
import { ArrowLeft, FileX, RotateCw } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router";

import { AwaitingModel } from "@/components/ui/AwaitingModel";
import { Button, ButtonLink } from "@/components/ui/Button";
import { PageHeader } from "@/components/ui/PageHeader";
import { EmptyState, Loaded, Loading } from "@/components/ui/states";
import { useOnScreen } from "@/lib/onScreen";
import { useAction } from "@/lib/useAction";
import { useRouteId } from "@/lib/useRouteId";

import { resumeQuery, retryImport, skipModel, versionQuery } from "./api";
import { Editor } from "./editor/Editor";
import { ResumeMenu } from "./ResumeMenu";
import type { Resume } from "./types";

export default function ResumePage() {
  const { t } = useTranslation(["resumes", "common"]);
  const id = useRouteId();
  const resume = useQuery(resumeQuery(id));
  const asked = useSearchParams()[0].get("version");
  const version = useQuery({ ...versionQuery(id, asked ?? ""), enabled: asked !== null });
  const { data } = resume;
  useOnScreen("resume", data?.id, data?.title ?? "");
  const back = <ButtonLink to="/resumes" icon={ArrowLeft} label={t("allResumes")} />;

  if (data?.versionId && (!asked || version.data)) {
    const opened = version.data ?? { id: data.versionId, document: data.document };
    return <Editor key={`${id} ${asked}`} resume={data} opened={opened} lead={back} />;
  }
  return (
    <>
      <PageHeader title={data?.title ?? t("common:area.resumes")} lead={back}>
        {data && <ResumeMenu resume={data} />}
      </PageHeader>
      <Loaded query={resume}>
        {(loaded) =>
          loaded.versionId ? <Loaded query={version}>{() => null}</Loaded> : <Unread resume={loaded} />
        }
      </Loaded>
    </>
  );
}

function Unread({ resume }: { resume: Resume }) {
  const { t } = useTranslation(["resumes", "common"]);
  const { run, isPending } = useAction();
  if (resume.status === "PENDING") {
    if (resume.mode === "model") return <AwaitingModel onSkip={() => skipModel(resume.id)} />;
    return <Loading>{t("reading")}</Loading>;
  }
  return (
    <EmptyState icon={FileX} title={t("status.FAILED")} hint={resume.error ?? undefined}>
      <Button icon={RotateCw} busy={isPending} onClick={() => run(() => retryImport(resume.id))}>
        {t("common:retry")}
      </Button>
      <ButtonLink to="/resumes">{t("importAnother")}</ButtonLink>
    </EmptyState>
  );
}
