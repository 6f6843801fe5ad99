import { ArrowLeft } from "lucide-react";
import { useTranslation } from "react-i18next";

import { ButtonLink } from "@/components/ui/Button";

/** Heads what has taken the place of the list of materials, with the way back to it. */
export function Subheading({ children }: { children: string }) {
  const { t } = useTranslation("library");
  return (
    <div className="flex gap-1.5">
      <ButtonLink to="/library" icon={ArrowLeft} label={t("showAll")} className="-ml-1.5" />
      <h2 className="line-clamp-6 min-w-0 pt-1 text-base font-semibold whitespace-pre-line">{children}</h2>
    </div>
  );
}
