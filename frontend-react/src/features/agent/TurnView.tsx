import { useMutation } from "@tanstack/react-query";
import { LoaderCircle, RotateCw } from "lucide-react";
import { useTranslation } from "react-i18next";

import { AnswerView } from "@/components/asking/AnswerView";
import { ScopeName } from "@/components/asking/ScopeName";
import { Sentences } from "@/components/asking/Sentences";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import type { Turn } from "@/lib/api/types";

import { isUnderway, refreshConversations, retryTurn } from "./api";
import { Steps } from "./Steps";
import { useLiveSteps } from "./useLiveSteps";

export function TurnView({ taskId, turn, isLatest }: { taskId: string; turn: Turn; isLatest: boolean }) {
  const { t } = useTranslation(["agent", "common"]);
  const { steps, written, isCutOff } = useLiveSteps(taskId, turn);
  const retry = useMutation({ mutationFn: () => retryTurn(taskId), onSettled: refreshConversations });
  const retryButton = isLatest && (
    <Button icon={RotateCw} busy={retry.isPending} onClick={() => retry.mutate()}>
      {t("common:retry")}
    </Button>
  );
  return (
    <article className="flex flex-col gap-3">
      <div className="flex flex-col items-end gap-1">
        <p className="max-w-[85%] rounded-2xl bg-subtle px-4 py-2.5 text-[0.9375rem] leading-relaxed whitespace-pre-wrap">
          {turn.content}
        </p>
        <ScopeName scope={turn.metadataFilter} />
      </div>
      <Steps steps={steps} isFolded={!isUnderway(turn) || Boolean(written)} />
      {written && <Sentences {...written} />}
      {isUnderway(turn) && (
        <p className="flex items-center gap-2 text-[0.8125rem] text-muted">
          <LoaderCircle className="animate-spin" />
          {t(isCutOff ? "reconnecting" : written ? "writing" : steps.length ? "working" : "waiting")}
        </p>
      )}
      {turn.answer && <AnswerView question={turn.content} answer={turn.answer} />}
      {turn.status === "CANCELED" && <Notice action={retryButton}>{t("stopped")}</Notice>}
      {turn.status === "FAILED" && (
        <Notice tone="danger" action={retryButton}>
          {turn.error ?? t("failed")}
        </Notice>
      )}
    </article>
  );
}
