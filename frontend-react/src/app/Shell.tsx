import { PanelLeft } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Navigate, Outlet, useLocation, useSearchParams } from "react-router";

import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Logo } from "@/components/ui/Logo";
import { HeaderStart } from "@/components/ui/PageHeader";
import { SourcePanel } from "@/features/library/reading/SourcePanel";
import { Reminder } from "@/features/review/reminding/Reminder";
import { useMediaQuery } from "@/lib/media";
import { useUser } from "@/lib/session";
import { withParams } from "@/lib/urls";

import { Sidebar } from "./Sidebar";

/** The frame around every signed-in page: the sidebar, the page, and the source of a citation beside it. */
export function Shell() {
  const { t } = useTranslation();
  const user = useUser();
  const { pathname, search, key } = useLocation();
  const sourceId = useSearchParams()[0].get("source");
  const fitsSidebar = useMediaQuery(sourceId ? "(min-width: 1280px)" : "(min-width: 768px)");
  const fitsSource = useMediaQuery("(min-width: 900px)");
  // The drawer belongs to the visit on which it was opened, so following a link closes it.
  const [drawerKey, setDrawerKey] = useState<string>();
  if (drawerKey && drawerKey !== key) setDrawerKey(undefined);

  if (!user) {
    const next = pathname === "/" ? null : pathname + search;
    return <Navigate to={`/sign-in${withParams("", { next })}`} replace />;
  }

  const isCovered = Boolean(sourceId) && !fitsSource;
  const drawerButton = <Button icon={PanelLeft} label={t("openSidebar")} onClick={() => setDrawerKey(key)} />;
  return (
    <div key={user.id} className="relative flex h-dvh overflow-clip">
      {fitsSidebar && (
        <header className="flex w-62 shrink-0 flex-col gap-3 border-r bg-canvas p-3">
          <a href="#page" className="floating absolute -top-20 px-3 py-2 focus:top-3">
            {t("skipToPage")}
          </a>
          <Logo className="px-2 py-1" />
          <Sidebar />
        </header>
      )}
      {!fitsSidebar && drawerKey && (
        <Dialog shape="drawer" title={t("product")} onClose={() => setDrawerKey(undefined)}>
          <Sidebar />
        </Dialog>
      )}
      <main
        id="page"
        tabIndex={-1}
        inert={isCovered}
        className="@container relative flex min-w-0 flex-1 flex-col outline-none"
      >
        <Reminder />
        <HeaderStart value={!fitsSidebar && drawerButton}>
          <Outlet />
        </HeaderStart>
      </main>
      {sourceId && <SourcePanel id={sourceId} coversPage={isCovered} />}
    </div>
  );
}
