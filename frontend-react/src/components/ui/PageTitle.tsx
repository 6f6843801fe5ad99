import { useTranslation } from "react-i18next";

/** Names the browser's tab. */
export function PageTitle({ children }: { children: string }) {
  const { t } = useTranslation();
  return <title>{`${children} · ${t("product")}`}</title>;
}
