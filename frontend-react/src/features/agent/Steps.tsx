import { Check, ChevronRight, LoaderCircle } from "lucide-react";
import { useTranslation } from "react-i18next";

import type { AgentEvent, Turn } from "@/lib/api/types";

import { isUnderway } from "./api";

function StepList({ steps }: { steps: AgentEvent[] }) {
  return (
    <ol className="flex flex-col gap-1.5">
      {steps.map(({ seq, summary }) => (
        <li key={seq} className="flex animate-appear gap-2">
          <Check className="mt-0.5 text-accent" />
          <span className="min-w-0">{summary}</span>
        </li>
      ))}
    </ol>
  );
}

interface Props {
  turn: Turn;
  steps: AgentEvent[];
  isCutOff: boolean;
}

/** What the agent did: in full while it works, and folded away afterwards. */
export function Steps({ turn, steps, isCutOff }: Props) {
  const { t } = useTranslation("agent");
  if (isUnderway(turn)) {
    return (
      <div className="flex flex-col gap-1.5 text-[0.8125rem] text-muted">
        <StepList steps={steps} />
        <p className="flex items-center gap-2">
          <LoaderCircle className="animate-spin" />
          {t(isCutOff ? "reconnecting" : steps.length ? "working" : "waiting")}
        </p>
      </div>
    );
  }
  if (!steps.length) return null;
  return (
    <details className="group text-[0.8125rem] text-muted">
      <summary className="flex min-h-6 w-fit items-center gap-1 rounded-md group-open:mb-1.5 hover:text-ink">
        <ChevronRight className="transition-transform group-open:rotate-90" />
        {t("steps", { count: steps.length })}
      </summary>
      <StepList steps={steps} />
    </details>
  );
}
