import { queryOptions, useMutation, useQuery } from "@tanstack/react-query";

import { api, unwrap } from "@/lib/api/client";
import { refreshLibrary } from "@/lib/api/library";
import { queryClient } from "@/lib/api/queries";

const WRITING_POLL_MS = 400;

function explanationQuery(question: string) {
  return queryOptions({
    queryKey: ["explanation", question],
    queryFn: () => unwrap(api.POST("/api/rag/explanations/find", { body: { question } })),
    refetchInterval: ({ state }) => (state.data?.status === "PENDING" ? WRITING_POLL_MS : false),
  });
}

/** The server keeps one explanation for a question, so it is still there after a reload. */
export function useExplanation(question: string) {
  const query = explanationQuery(question);
  const found = useQuery(query);
  const request = useMutation({
    mutationFn: () => unwrap(api.POST("/api/rag/explanations", { body: { question } })),
    async onSuccess(explanation) {
      // A look-up that set out earlier would come back with nothing, and end the polling.
      await queryClient.cancelQueries(query);
      queryClient.setQueryData(query.queryKey, explanation);
    },
  });
  const save = useMutation({
    mutationFn: (id: string) => api.POST("/api/rag/explanations/{id}/save", { params: { path: { id } } }),
    onSuccess: refreshLibrary,
  });
  return { explanation: found.data, isLookingUp: found.isPending, request, save };
}
