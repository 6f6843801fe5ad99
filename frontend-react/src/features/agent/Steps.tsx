import { Check, ChevronRight } from "lucide-react";
import { useTranslation } from "react-i18next";

import type { AgentEvent } from "@/lib/api/types";

function StepList({ steps }: { steps: AgentEvent[] }) {
  return (
    <ol className="flex flex-col gap-1.5 text-[0.8125rem] text-muted">
      {steps.map(({ seq, summary }) => (
        <li key={seq} className="flex animate-appear gap-2">
          <Check className="mt-0.5 text-accent" />
          <span className="min-w-0">{summary}</span>
        </li>
      ))}
    </ol>
  );
}

/** What the agent did: in full until there is an answer to read, and folded away afterwards. */
export function Steps({ steps, isFolded }: { steps: AgentEvent[]; isFolded: boolean }) {
  const { t } = useTranslation("agent");
  if (!steps.length) return null;
  if (!isFolded) return <StepList steps={steps} />;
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
