import { useMutation } from "@tanstack/react-query";
import { Copy, Quote } from "lucide-react";
import { useTranslation } from "react-i18next";

import { Badge } from "@/components/ui/Badge";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import type { Answer, AnswerPart, Evidence } from "@/lib/api/types";
import { toast } from "@/lib/toasts";

import { chipStyle, CitationChip, SourceLink, Whereabouts } from "./Citation";
import { Refusal } from "./Refusal";

function Part({ part, evidences }: { part: AnswerPart; evidences: Evidence[] }) {
  const chips = part.citations.map((number) => {
    const evidence = evidences[number - 1];
    return evidence && <CitationChip key={number} number={number} evidence={evidence} />;
  });
  if (part.kind === "code") {
    return (
      <div className="flex items-end gap-1">
        <pre
          tabIndex={0}
          className="min-w-0 flex-1 overflow-x-auto rounded-xl border bg-canvas px-4 py-3 text-[0.8125rem] leading-relaxed"
        >
          {part.text}
        </pre>
        {chips}
      </div>
    );
  }
  return (
    <p className={part.kind === "item" ? "ml-5 list-item marker:text-muted" : undefined}>
      {part.text}
      {chips}
    </p>
  );
}

function Sources({ evidences }: { evidences: Evidence[] }) {
  const { t } = useTranslation("asking");
  return (
    <ol aria-label={t("sources")} className="rounded-xl border p-1 text-[0.8125rem]">
      {evidences.map((evidence, index) => (
        <li key={index}>
          <SourceLink
            evidence={evidence}
            className="block rounded-lg px-2 py-1.5 hover:bg-canvas aria-[current]:bg-subtle"
          >
            <span className="flex items-center gap-2">
              <span className={chipStyle(evidence.stale)}>{index + 1}</span>
              <Whereabouts evidence={evidence} />
              {evidence.stale && <Badge tone="warning">{t("stale")}</Badge>}
            </span>
            {evidence.stale && <span className="mt-0.5 block pl-6.5 text-muted">{evidence.quote}</span>}
          </SourceLink>
        </li>
      ))}
    </ol>
  );
}

function CopyButton({ answer }: { answer: Answer }) {
  const { t } = useTranslation("asking");
  const sources = answer.evidences.map((evidence, index) => `[${index + 1}] ${evidence.documentTitle}`);
  const copy = useMutation({
    mutationFn: () => navigator.clipboard.writeText([answer.answer, "", ...sources].join("\n")),
    onSuccess: () => toast(t("copied")),
  });
  // Browsers withhold the clipboard from a page served over plain HTTP by another machine.
  return window.isSecureContext && <Button icon={Copy} label={t("copy")} onClick={() => copy.mutate()} />;
}

export function AnswerView({ answer }: { answer: Answer }) {
  const { t } = useTranslation("asking");
  return (
    <div className="flex flex-col gap-3">
      {answer.answerStatus === "REFUSED" ? (
        <Refusal answer={answer} />
      ) : (
        <>
          <div className="flex flex-col gap-2 text-[0.9375rem] leading-[1.75]">
            {answer.parts.map((part, index) => (
              <Part key={index} part={part} evidences={answer.evidences} />
            ))}
          </div>
          <Sources evidences={answer.evidences} />
          <div className="-mt-2 flex min-h-8 items-center gap-1.5 text-xs text-muted">
            <Quote className="size-3" />
            <span className="flex-1">{t(`mode.${answer.mode}`)}</span>
            <CopyButton answer={answer} />
          </div>
        </>
      )}
      {answer.notice && <Notice>{answer.notice}</Notice>}
    </div>
  );
}
