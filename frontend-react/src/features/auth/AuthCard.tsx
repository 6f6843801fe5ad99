import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

import { LanguageSwitch } from "@/components/ui/LanguageSwitch";
import { Logo } from "@/components/ui/Logo";
import { PageTitle } from "@/components/ui/PageTitle";

export function AuthCard({ title, hint, children }: { title: string; hint?: string; children: ReactNode }) {
  const { t } = useTranslation("auth");
  return (
    <main className="flex min-h-dvh flex-col items-center justify-center gap-6 bg-canvas p-4">
      <PageTitle>{title}</PageTitle>
      <Logo className="scale-125" />
      <div className="flex w-full max-w-sm flex-col gap-5 rounded-2xl border bg-surface p-7 shadow-card">
        <div>
          <h1 className="text-lg font-semibold">{title}</h1>
          <p className="mt-1 text-muted">{hint ?? t("tagline")}</p>
        </div>
        {children}
      </div>
      <LanguageSwitch />
    </main>
  );
}
