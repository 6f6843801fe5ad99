import clsx from "clsx";
import { useTranslation } from "react-i18next";

export function Logo({ className }: { className?: string }) {
  const { t } = useTranslation();
  return (
    <div className={clsx("flex items-center gap-2 text-base font-semibold", className)}>
      <img src="/favicon.svg" alt="" className="size-6" />
      {t("product")}
    </div>
  );
}
