import { CircleAlert, CircleCheck, X } from "lucide-react";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";

import { useStore } from "@/lib/store";
import { currentToast } from "@/lib/toasts";

import { Button } from "./Button";

const dismiss = () => currentToast.set(null);

export function Toaster() {
  const { t } = useTranslation();
  const toast = useStore(currentToast);
  useEffect(() => {
    if (!toast) return;
    const timer = setTimeout(dismiss, toast.tone === "danger" ? 12_000 : 4_000);
    return () => clearTimeout(timer);
  }, [toast]);
  return (
    <div
      role="status"
      aria-live="polite"
      className="pointer-events-none fixed inset-x-3 bottom-5 z-60 flex justify-center"
    >
      {toast && (
        <div className="floating pointer-events-auto flex max-w-lg items-center gap-2.5 py-1.5 pr-1.5 pl-3.5">
          {toast.tone === "danger" ? (
            <CircleAlert className="text-danger" />
          ) : (
            <CircleCheck className="text-accent" />
          )}
          <p className="min-w-0">{toast.text}</p>
          <Button icon={X} label={t("dismiss")} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
