import { useEffect, useState } from "react";

import type { AgentEvent, Turn } from "@/lib/api/types";

import { isUnderway, refreshConversations } from "./api";
import { followStream } from "./stream";

/** A turn's stored steps, and those that arrive while it is under way. */
export function useLiveSteps(taskId: string, turn: Turn) {
  const [streamed, setStreamed] = useState<AgentEvent[]>([]);
  const [isCutOff, setIsCutOff] = useState(false);
  const isLive = isUnderway(turn);

  useEffect(() => {
    if (!isLive) return;
    const leaving = new AbortController();
    void followStream(taskId, leaving.signal, {
      onEvent: (event) => setStreamed((events) => [...events, event]),
      onOpen: () => setIsCutOff(false),
      onClose(isDone) {
        setIsCutOff(!isDone);
        // The stored turn brings the answer, and its status ends this effect.
        void refreshConversations();
      },
    });
    return () => leaving.abort();
  }, [taskId, isLive]);

  const events = isLive ? [...streamed, ...turn.events] : turn.events;
  const bySeq = new Map(events.filter(({ turnId }) => turnId === turn.id).map((event) => [event.seq, event]));
  return { steps: [...bySeq.values()].sort((a, b) => a.seq - b.seq), isCutOff };
}
