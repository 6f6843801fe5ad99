import { useQuery } from "@tanstack/react-query";
import { BookmarkPlus, FileCheck, Lightbulb, LoaderCircle, RotateCw } from "lucide-react";
import { Suspense } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";

import { LazyMarkdown } from "@/components/markdown/LazyMarkdown";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { Loading } from "@/components/ui/states";
import { modelStatusQuery } from "@/lib/api/models";
import { useUser } from "@/lib/session";
import { materialUrl, MODEL_SETTINGS_URL } from "@/lib/urls";

import { useExplanation } from "./useExplanation";

function Offer({ onAccept, isBusy }: { onAccept: () => void; isBusy: boolean }) {
  const { t } = useTranslation("models");
  const { data: status } = useQuery(modelStatusQuery);
  const isAdmin = useUser()?.isAdmin;
  if (status?.hasChat) {
    return (
      <Button icon={Lightbulb} className="self-start" busy={isBusy} onClick={onAccept}>
        {t("explain")}
      </Button>
    );
  }
  if (!status || !isAdmin) return null;
  return (
    <p className="text-xs text-muted">
      {t("needsModel")}{" "}
      <Link to={MODEL_SETTINGS_URL} className="link">
        {t("setUp")}
      </Link>
    </p>
  );
}

/** For any gap in the materials: offers what a model knows by itself, and never lets it pass for the user's notes. */
export function GeneralKnowledge({ question }: { question: string }) {
  const { t } = useTranslation(["models", "common"]);
  const { explanation, isLookingUp, request, save } = useExplanation(question);
  // The button's room is kept, or a page that has just scrolled to its end would leave it out of view.
  if (isLookingUp) return <div className="h-8" />;
  if (!explanation) return <Offer onAccept={() => request.mutate()} isBusy={request.isPending} />;

  const { id, status, text, error, materialId } = explanation;
  if (status === "FAILED") {
    const retry = (
      <Button icon={RotateCw} busy={request.isPending} onClick={() => request.mutate()}>
        {t("common:retry")}
      </Button>
    );
    return (
      <Notice tone="danger" action={retry}>
        {t("notExplained")} {error}
      </Notice>
    );
  }
  return (
    <div
      role="group"
      aria-label={t("notYours")}
      aria-busy={status === "PENDING"}
      className="overflow-clip rounded-xl border border-dashed border-line-strong"
    >
      <div className="flex gap-2 bg-warning-soft px-4 py-2.5 text-warning">
        <Lightbulb className="mt-0.5" />
        <div>
          <p className="font-semibold">{t("notYours")}</p>
          <p className="text-xs">{t("unchecked")}</p>
        </div>
      </div>
      <div className="flex flex-col gap-3 p-4 [&_.markdown]:text-[0.9375rem]">
        {text && (
          <Suspense fallback={<Loading />}>
            <LazyMarkdown source={text} />
          </Suspense>
        )}
        {status === "PENDING" ? (
          <p className="flex items-center gap-2 text-muted">
            <LoaderCircle className="animate-spin" />
            {t("writing")}
          </p>
        ) : materialId ? (
          <ButtonLink to={materialUrl(materialId)} icon={FileCheck} className="self-start">
            {t("openNote")}
          </ButtonLink>
        ) : (
          <Button
            icon={BookmarkPlus}
            className="self-start"
            busy={save.isPending}
            onClick={() => save.mutate(id)}
          >
            {t("saveNote")}
          </Button>
        )}
      </div>
    </div>
  );
}
