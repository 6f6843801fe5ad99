import { useTranslation } from "react-i18next";

import { Checkbox, Field, type FieldReader, Form } from "@/components/ui/Form";
import { Section } from "@/components/ui/Section";
import type { Limits } from "@/lib/api/types";
import { formatCount } from "@/lib/format";
import { toast } from "@/lib/toasts";

import { saveLimits } from "./api";
import { optionalNumber } from "./draft";

export function LimitsForm({ limits, tokensToday }: { limits: Limits; tokensToday: number }) {
  const { t } = useTranslation("providers");
  async function save(field: FieldReader) {
    await saveLimits({
      concurrency: Number(field("concurrency")),
      dailyTokens: optionalNumber(field("dailyTokens")),
      writesSummaries: field("writesSummaries") !== "",
    });
    toast(t("saved"));
  }
  const today = (
    <p className="flex-1 self-center text-muted">{t("limits.today", { tokens: formatCount(tokensToday) })}</p>
  );
  return (
    <Section title={t("limits.title")} hint={t("limits.hint")}>
      <div className="rounded-xl border p-4">
        <Form submitLabel={t("limits.save")} onSubmit={save} beside={today}>
          <div className="grid gap-4 @xl:grid-cols-2">
            <Field
              label={t("limits.concurrency")}
              hint={t("limits.concurrencyHint")}
              name="concurrency"
              type="number"
              min={2}
              max={64}
              required
              defaultValue={limits.concurrency}
            />
            <Field
              label={t("limits.budget")}
              hint={t("limits.budgetHint")}
              name="dailyTokens"
              type="number"
              min={1}
              max={1e12}
              placeholder={t("limits.noBudget")}
              defaultValue={limits.dailyTokens ?? ""}
            />
          </div>
          <Checkbox
            label={t("limits.summaries")}
            name="writesSummaries"
            defaultChecked={limits.writesSummaries}
          />
        </Form>
      </div>
    </Section>
  );
}
