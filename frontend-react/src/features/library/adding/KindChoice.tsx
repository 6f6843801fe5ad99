import { useTranslation } from "react-i18next";

import { Segmented } from "@/components/ui/Segmented";
import type { Kind } from "@/lib/api/types";

export function KindChoice({ kind, onChange }: { kind: Kind; onChange: (kind: Kind) => void }) {
  const { t } = useTranslation(["adding", "common"]);
  return (
    <div className="flex flex-col gap-1.5">
      <Segmented
        label={t("kind")}
        value={kind}
        options={t("common:kind", { returnObjects: true })}
        onChange={onChange}
      />
      <p className="text-xs text-muted">{t(`kindHint.${kind}`)}</p>
    </div>
  );
}
