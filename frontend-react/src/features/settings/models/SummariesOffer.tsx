import { useMutation, useQuery } from "@tanstack/react-query";
import { Sparkles } from "lucide-react";
import { useTranslation } from "react-i18next";

import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { formatCount } from "@/lib/format";
import { toast } from "@/lib/toasts";

import { unsummarisedQuery, writeSummaries } from "./api";

/** Materials that were added before the model was are never sent to it unasked. */
export function SummariesOffer() {
  const { t } = useTranslation("providers");
  const { data: left } = useQuery(unsummarisedQuery);
  const write = useMutation({ mutationFn: writeSummaries, onSuccess: () => toast(t("summaries.started")) });
  if (!left?.materialCount) return null;
  const action = (
    <Button icon={Sparkles} busy={write.isPending} onClick={() => write.mutate()}>
      {t("summaries.write")}
    </Button>
  );
  return (
    <Notice action={action}>
      {t("summaries.offer", { count: left.materialCount, tokens: formatCount(left.tokens) })}
    </Notice>
  );
}
