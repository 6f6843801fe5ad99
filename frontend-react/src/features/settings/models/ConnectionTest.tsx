import { useMutation } from "@tanstack/react-query";
import { CircleCheck, PlugZap } from "lucide-react";
import { useTranslation } from "react-i18next";

import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import type { Role } from "@/lib/api/types";
import { formatCount } from "@/lib/format";

import { testProvider } from "./api";
import { changeOf, type Draft } from "./draft";

/** One small call with the form's values. It saves nothing. */
export function ConnectionTest({ role, draft }: { role: Role; draft: Draft }) {
  const { t } = useTranslation("providers");
  const test = useMutation({
    mutationFn: () => testProvider(role, changeOf(draft)),
    meta: { inline: true },
    // It holds the key.
    gcTime: 0,
  });
  const failure = test.error?.message ?? (test.data?.ok === false && test.data.message);
  return (
    <div className="flex flex-col gap-2">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <Button
          icon={PlugZap}
          busy={test.isPending}
          // The server would test with the key that is about to go.
          disabled={draft.removesKey}
          onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && test.mutate()}
        >
          {t("test")}
        </Button>
        <p role="status" className="flex min-w-0 items-center gap-1.5 text-accent">
          {test.data?.ok && (
            <>
              <CircleCheck />
              {t("tested", { message: test.data.message, ms: formatCount(test.data.latencyMs) })}
            </>
          )}
        </p>
      </div>
      {failure && <Notice tone="danger">{failure}</Notice>}
    </div>
  );
}
