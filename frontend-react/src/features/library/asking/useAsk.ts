import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";

import { type Scope, scopeParam } from "@/lib/scope";
import { withParams } from "@/lib/urls";

import { ask } from "./api";

/** Asks a question and opens its answer. The scope stays in the address for the next one. */
export function useAsk(scope: Scope) {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: (question: string) => ask(question, scope),
    onSuccess: ({ id }) =>
      void navigate(`/library/history/${id}${withParams("", { in: scopeParam(scope) })}`),
  });
}
