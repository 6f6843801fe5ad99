import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { Composer } from "@/components/asking/Composer";
import type { Turn } from "@/lib/api/types";
import { useDraft } from "@/lib/drafts";
import { useMediaQuery } from "@/lib/media";
import type { Scope } from "@/lib/scope";

import { isUnderway, refreshConversations, sendMessage, stopTurn } from "./api";

export function FollowUpBox({ taskId, latest }: { taskId: string; latest?: Turn }) {
  const { t } = useTranslation("agent");
  const [text, setText] = useDraft(`agent.${taskId}`);
  const [scope, setScope] = useState<Scope>(latest?.metadataFilter ?? null);
  // On a phone, focus would raise the keyboard over the answer.
  const hasMouse = useMediaQuery("(pointer: fine)");
  const send = useMutation({
    mutationFn: (question: string) => sendMessage(taskId, question, scope),
    onSuccess: () => setText(""),
    onSettled: refreshConversations,
  });
  const stop = useMutation({ mutationFn: () => stopTurn(taskId), onSettled: refreshConversations });
  return (
    <div className="mx-auto w-full max-w-3xl px-3 pb-3 @xl:px-8 @xl:pb-5">
      <Composer
        placeholder={t("followUp")}
        text={text}
        onTextChange={setText}
        scope={scope}
        onScopeChange={setScope}
        onSend={send.mutate}
        isSending={send.isPending}
        onStop={latest && isUnderway(latest) ? () => stop.mutate() : undefined}
        autoFocus={hasMouse}
      />
    </div>
  );
}
