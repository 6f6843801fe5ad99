import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { EmbedderNotice } from "@/components/asking/EmbedderNotice";
import { Badge } from "@/components/ui/Badge";
import { Button } from "@/components/ui/Button";
import { FormDialog } from "@/components/ui/FormDialog";
import { ProgressBar } from "@/components/ui/ProgressBar";
import { Section } from "@/components/ui/Section";
import { Loaded } from "@/components/ui/states";
import { queryClient } from "@/lib/api/queries";
import type { EmbedderOption } from "@/lib/api/types";
import { formatCost, formatCount } from "@/lib/format";

import { embeddersQuery, switchEmbedder } from "./api";

function SwitchDialog({ option, onClose }: { option: EmbedderOption; onClose: () => void }) {
  const { t } = useTranslation("providers");
  const { id, model, host, passagesLeft: count, tokensLeft, cost } = option;
  const amounts = { count, tokens: formatCount(tokensLeft) };
  return (
    <FormDialog
      title={t("embedder.switchTitle", { model })}
      description={host ? t("embedder.sends", { host, ...amounts }) : t("embedder.sendsNothing", amounts)}
      submitLabel={t("embedder.switch")}
      onSubmit={() => switchEmbedder(id)}
      onClose={onClose}
    >
      {host && (
        <p>{cost === null ? t("embedder.noPrice") : t("embedder.cost", { cost: formatCost(cost) })}</p>
      )}
      <p className="text-muted">{t("embedder.meanwhile")}</p>
    </FormDialog>
  );
}

function OptionRow({ option, total }: { option: EmbedderOption; total: number }) {
  const { t } = useTranslation("providers");
  const { model, host, isInUse, passagesLeft } = option;
  const [isAsking, setIsAsking] = useState(false);
  // The user agrees to an amount, so it is counted afresh first.
  const ask = useMutation({
    mutationFn: () => queryClient.fetchQuery({ ...embeddersQuery, staleTime: 0 }),
    onSuccess: () => setIsAsking(true),
  });
  const done = Math.max(0, total - passagesLeft);
  const progress = t("embedder.progress", { done: formatCount(done), total: formatCount(total) });
  return (
    <li className="flex flex-col gap-2 px-4 py-3">
      <div className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          <p className="font-medium">{model}</p>
          <p className="text-xs text-muted">{host ?? t("embedder.builtIn")}</p>
        </div>
        {isInUse ? (
          <Badge tone="accent">{t("embedder.inUse")}</Badge>
        ) : (
          <Button busy={ask.isPending} onClick={() => ask.mutate()}>
            {t("embedder.switchTo")}
          </Button>
        )}
      </div>
      {isInUse && passagesLeft > 0 && <ProgressBar label={progress} done={done} total={total} />}
      {isInUse && total > 0 && <p className="text-xs text-muted tabular-nums">{progress}</p>}
      {isAsking && <SwitchDialog option={option} onClose={() => setIsAsking(false)} />}
    </li>
  );
}

export function Embedders() {
  const { t } = useTranslation("providers");
  return (
    <Section title={t("embedder.title")} hint={t("embedder.hint")}>
      <Loaded query={useQuery(embeddersQuery)}>
        {({ options, passageCount }) => (
          <ul aria-label={t("embedder.title")} className="rows">
            {options.map((option) => (
              <OptionRow key={option.id} option={option} total={passageCount} />
            ))}
          </ul>
        )}
      </Loaded>
      <EmbedderNotice />
    </Section>
  );
}
