import { useTranslation } from "react-i18next";
import { NavLink, Outlet } from "react-router";

import { PageBody } from "@/components/ui/PageBody";
import { PageHeader } from "@/components/ui/PageHeader";
import { useUser } from "@/lib/session";

import { SECTIONS } from "./sections";

export function SettingsLayout() {
  const { t } = useTranslation(["settings", "common"]);
  const isAdmin = useUser()?.isAdmin;
  return (
    <>
      <PageHeader title={t("common:area.settings")} />
      <PageBody className="max-w-3xl">
        <nav aria-label={t("sections")} className="flex flex-wrap gap-0.5">
          {SECTIONS.filter(({ forAdmin }) => isAdmin || !forAdmin).map(({ path }) => (
            <NavLink key={path} to={path} className="nav-item">
              {t(`section.${path}`)}
            </NavLink>
          ))}
        </nav>
        <Outlet />
      </PageBody>
    </>
  );
}
