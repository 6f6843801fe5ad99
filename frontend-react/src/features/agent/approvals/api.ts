import { queryOptions } from "@tanstack/react-query";

import { api, unwrap, withId } from "@/lib/api/client";
import { refreshEverything } from "@/lib/api/queries";

import { followStream } from "../stream";
import type { Approval, Verdict } from "../types";

const at = (id: string, reviewId: string) => ({ params: { path: { id, reviewId } } });

export interface Edit {
  values: Record<string, string>;
  leftOut: string[];
}

export function unmaskedQuery(taskId: string, id: string) {
  const params = { ...at(taskId, id).params, query: { isMasked: false } };
  return queryOptions({
    queryKey: ["unmaskedApproval", id],
    queryFn: () => unwrap(api.GET("/api/agent/tasks/{id}/reviews/{reviewId}", { params })),
    // It may hold secrets.
    gcTime: 0,
  });
}

/** A worker applies the change a moment after it is approved, when the user may be on another page already. */
function refreshOnceApplied(taskId: string) {
  const ended = new AbortController();
  void followStream(taskId, ended.signal, {
    onClose() {
      ended.abort();
      void refreshEverything();
    },
  });
}

export async function decide(taskId: string, approval: Approval, decision: Verdict, comment?: string) {
  await api.POST("/api/agent/tasks/{id}/reviews/{reviewId}/decide", {
    ...at(taskId, approval.id),
    body: { decision, comment },
  });
  if (decision === "APPROVED" && approval.reviewType === "CRUD") refreshOnceApplied(taskId);
}

export function editProposal(taskId: string, id: string, edit: Edit) {
  return api.PATCH("/api/agent/tasks/{id}/reviews/{reviewId}", { ...at(taskId, id), body: edit });
}

export function proposeAgain(taskId: string, id: string) {
  return api.POST("/api/agent/tasks/{id}/reviews/{reviewId}/renew", at(taskId, id));
}

export function undoOperation(id: string, idempotencyKey: string) {
  return api.POST("/api/agent/operations/{id}/undo", { ...withId(id), body: { idempotencyKey } });
}
