import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { FileX, Maximize2, X } from "lucide-react";
import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate, useSearchParams } from "react-router";

import { Button, ButtonLink } from "@/components/ui/Button";
import { EmptyState, Loaded } from "@/components/ui/states";
import { materialQuery } from "@/lib/api/library";
import { materialUrl, readPlace, withSource } from "@/lib/urls";

import { MaterialView } from "./MaterialView";

/** A cited material beside the answer that cites it, or over it on a narrow screen. */
export function SourcePanel({ id, coversPage }: { id: string; coversPage: boolean }) {
  const { t } = useTranslation(["reading", "common"]);
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const material = useQuery(materialQuery(id));
  const close = () => void navigate({ search: withSource(params, null) });

  // Focus follows the citation in, and returns to it afterwards.
  const panel = useRef<HTMLElement>(null);
  const place = readPlace(params);
  useEffect(() => {
    const opener = document.activeElement;
    panel.current?.focus();
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, [id, place.span?.start]);

  return (
    <aside
      ref={panel}
      tabIndex={-1}
      aria-label={t("source")}
      className={clsx(
        "flex animate-appear flex-col bg-surface outline-none",
        coversPage ? "absolute inset-0 z-30" : "w-[44%] shrink-0 border-l",
      )}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <div className="flex h-13 shrink-0 items-center gap-1 border-b pr-2 pl-5">
        <h2 className="flex-1 truncate font-semibold">{material.data?.title ?? t("source")}</h2>
        {material.isSuccess && (
          <ButtonLink to={materialUrl(id, place)} icon={Maximize2} label={t("openInReader")} />
        )}
        <Button icon={X} label={t("common:close")} onClick={close} />
      </div>
      <Loaded
        query={material}
        missing={<EmptyState icon={FileX} title={t("deleted")} hint={t("deletedHint")} />}
      >
        {(loaded) => <MaterialView material={loaded} />}
      </Loaded>
    </aside>
  );
}
