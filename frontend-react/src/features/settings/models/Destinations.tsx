import { useTranslation } from "react-i18next";

import { Badge } from "@/components/ui/Badge";
import { Section } from "@/components/ui/Section";
import type { Destination } from "@/lib/api/types";

/** What leaves the machine, and where it goes. */
export function Destinations({ destinations }: { destinations: Destination[] }) {
  const { t } = useTranslation("providers");
  const hosts = new Set(destinations.filter(({ isThisMachine }) => !isThisMachine).map(({ host }) => host));
  const verdict = hosts.size > 0 ? "some" : destinations.length > 0 ? "local" : "nothing";
  return (
    <Section title={t("leaves.title")} hint={t(`leaves.${verdict}`, { hosts: [...hosts] })}>
      {destinations.length > 0 && (
        <ul aria-label={t("leaves.title")} className="rows">
          {destinations.map(({ role, model, host, isThisMachine }) => (
            <li key={role} className="px-4 py-3">
              <div className="flex items-start justify-between gap-3">
                <p className="min-w-0">
                  <span className="font-medium">{t(`role.${role}`)}</span>
                  <span className="text-muted">{` · ${model} · ${host}`}</span>
                </p>
                <Badge tone={isThisMachine ? "accent" : "warning"}>
                  {t(isThisMachine ? "leaves.here" : "leaves.away")}
                </Badge>
              </div>
              <p className="mt-0.5 text-xs text-muted">{t(`sends.${role}`)}</p>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
