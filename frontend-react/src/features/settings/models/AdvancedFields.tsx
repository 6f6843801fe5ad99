import { ChevronRight } from "lucide-react";
import type { ChangeEvent } from "react";
import { useTranslation } from "react-i18next";

import { Field } from "@/components/ui/Form";
import type { Preset, Role } from "@/lib/api/types";

import { type Draft, kindOf } from "./draft";

interface Props {
  role: Role;
  preset: Preset | undefined;
  draft: Draft;
  onEdit: (change: Partial<Draft>) => void;
}

export function AdvancedFields({ role, preset, draft, onEdit }: Props) {
  const { t } = useTranslation("providers");
  const writes = kindOf(role) === "chat";
  const numeric = (name: "contextTokens" | "patienceSeconds" | "inputPrice" | "outputPrice") => ({
    label: t(name),
    type: "number",
    value: draft[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => onEdit({ [name]: target.value }),
  });
  const price = { min: 0, max: 10_000, step: "any", hint: t("priceHint") };
  return (
    // The browser cannot point at a wrong value that is folded away.
    <details className="group" onInvalidCapture={({ currentTarget }) => (currentTarget.open = true)}>
      <summary className="flex min-h-6 w-fit items-center gap-1 rounded-md text-muted hover:text-ink">
        <ChevronRight className="transition-transform group-open:rotate-90" />
        {t("advanced")}
      </summary>
      <div className="mt-3 grid gap-4 sm:grid-cols-2">
        <Field
          {...numeric("contextTokens")}
          hint={t("contextHint")}
          min={2048}
          max={10_000_000}
          placeholder={preset && String(preset.contextTokens)}
        />
        <Field
          {...numeric("patienceSeconds")}
          hint={t("patienceHint")}
          min={0.1}
          max={120}
          step="any"
          placeholder={preset && String(preset.patienceSeconds)}
        />
        <Field {...numeric("inputPrice")} {...price} />
        {writes && <Field {...numeric("outputPrice")} {...price} />}
      </div>
    </details>
  );
}
