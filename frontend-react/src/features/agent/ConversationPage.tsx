import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { SquarePen } from "lucide-react";
import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { Navigate } from "react-router";

import { ButtonLink } from "@/components/ui/Button";
import { PageBody } from "@/components/ui/PageBody";
import { PageHeader } from "@/components/ui/PageHeader";
import { Loaded, LoadMore } from "@/components/ui/states";
import type { Turn } from "@/lib/api/types";
import { useRouteId } from "@/lib/useRouteId";

import { taskQuery, turnsQuery } from "./api";
import { ConversationMenu } from "./ConversationMenu";
import { FollowUpBox } from "./FollowUpBox";
import { TurnView } from "./TurnView";

function Transcript({ taskId, turns }: { taskId: string; turns: Turn[] }) {
  const [latest] = turns;
  const log = useRef<HTMLDivElement>(null);
  // To the top of the turn and not to the end of the page, so that a long answer is read from its start.
  useEffect(() => {
    log.current?.lastElementChild?.scrollIntoView({ block: "start" });
  }, [latest?.id, latest?.status]);
  return (
    <div ref={log} role="log" className="flex flex-col gap-8 *:scroll-mt-8">
      {turns.toReversed().map((turn) => (
        <TurnView key={turn.id} taskId={taskId} turn={turn} isLatest={turn === latest} />
      ))}
    </div>
  );
}

export function ConversationPage() {
  const { t } = useTranslation(["agent", "common"]);
  const id = useRouteId();
  const { data: task } = useQuery(taskQuery(id));
  const turns = useInfiniteQuery(turnsQuery(id));
  return (
    <>
      <PageHeader title={task?.title || t("common:area.agent")}>
        <ButtonLink to="/agent" icon={SquarePen} label={t("newConversation")} />
        {task && <ConversationMenu conversation={task} />}
      </PageHeader>
      <Loaded key={id} query={turns} missing={<Navigate to="/agent" replace />}>
        {(loaded) => (
          <>
            <PageBody className="max-w-3xl">
              <LoadMore query={turns}>{t("earlier")}</LoadMore>
              <Transcript taskId={id} turns={loaded} />
            </PageBody>
            <FollowUpBox taskId={id} latest={loaded[0]} />
          </>
        )}
      </Loaded>
    </>
  );
}
