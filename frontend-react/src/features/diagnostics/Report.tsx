import { useTranslation } from "react-i18next";

import { Badge } from "@/components/ui/Badge";
import { Notice } from "@/components/ui/Notice";
import { Section } from "@/components/ui/Section";
import type { Diagnostics } from "@/lib/api/types";

import { PassageRow } from "./PassageRow";

function Wordings({ report: { question, variants } }: { report: Diagnostics }) {
  const { t } = useTranslation("diagnostics");
  return (
    <Section title={t("wordings")} hint={t(variants.length ? "wordingsHint" : "noVariants")}>
      <ul className="rows">
        {[{ text: question, rejection: null }, ...variants].map(({ text, rejection }, index) => (
          <li key={index} className="flex items-start justify-between gap-3 px-4 py-2.5">
            <div className="min-w-0">
              <p className="line-clamp-6">{text}</p>
              {rejection && <p className="text-xs text-muted">{rejection}</p>}
            </div>
            <Badge tone={rejection ? "neutral" : "accent"}>{t(rejection ? "notSearched" : "searched")}</Badge>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function SentenceCheck({ report: { model, keptSentences, droppedSentences } }: { report: Diagnostics }) {
  const { t } = useTranslation("diagnostics");
  const tally = { kept: keptSentences, dropped: droppedSentences.length };
  return (
    <Section title={t("sentences")} hint={model ? t("tally", { model, ...tally }) : t("noModel")}>
      {droppedSentences.length > 0 && (
        <ul className="rows">
          {droppedSentences.map(({ text, reason }, index) => (
            <li key={index} className="flex items-start justify-between gap-3 px-4 py-2.5">
              <div className="min-w-0">
                <del className="whitespace-pre-wrap text-muted">{text}</del>
                <p className="mt-0.5 text-xs">{reason}</p>
              </div>
              <Badge tone="warning">{t("dropped")}</Badge>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

/** How one question was answered, stage by stage. */
export function Report({ report }: { report: Diagnostics }) {
  const { t } = useTranslation("diagnostics");
  const { question, notes, passages } = report;
  return (
    <article className="flex flex-col gap-6 not-first:border-t not-first:pt-6">
      <p className="line-clamp-6 text-lg font-semibold">{question}</p>
      {notes.map((note, index) => (
        <Notice key={index}>{note}</Notice>
      ))}
      <Wordings report={report} />
      <Section title={t("passages")} hint={t(passages.length ? "passagesHint" : "noPassages")}>
        {passages.length > 0 && (
          <ol className="rows">
            {passages.map((passage, index) => (
              <PassageRow key={index} passage={passage} />
            ))}
          </ol>
        )}
      </Section>
      <SentenceCheck report={report} />
    </article>
  );
}
