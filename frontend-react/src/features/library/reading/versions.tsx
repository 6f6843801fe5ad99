import { useInfiniteQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { Link, useNavigate } from "react-router";

import { Badge } from "@/components/ui/Badge";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Notice } from "@/components/ui/Notice";
import { Loaded, LoadMore } from "@/components/ui/states";
import { api, unwrap } from "@/lib/api/client";
import { pagedQuery } from "@/lib/api/queries";
import type { Material, Preview } from "@/lib/api/types";
import { formatBytes, formatDateTime } from "@/lib/format";
import { toast } from "@/lib/toasts";
import { materialUrl } from "@/lib/urls";
import { useAction } from "@/lib/useAction";

import { saveContent } from "../api";

function versionsQuery(id: string) {
  return pagedQuery(["versions", id], (cursor) =>
    unwrap(api.GET("/api/rag/materials/{id}/versions", { params: { path: { id }, query: { cursor } } })),
  );
}

export function VersionsDialog({ material, onClose }: { material: Material; onClose: () => void }) {
  const { t } = useTranslation("reading");
  const versions = useInfiniteQuery(versionsQuery(material.id));
  return (
    <Dialog title={t("versions")} onClose={onClose}>
      <Loaded query={versions}>
        {(loaded) => (
          <ol className="-mx-2.5">
            {loaded.map(({ number, size, createdAt }) => (
              <li key={number}>
                <Link
                  to={materialUrl(material.id, { version: number })}
                  className="nav-item py-2"
                  onClick={onClose}
                >
                  <span className="font-medium text-ink">{t("version", { number })}</span>
                  {number === material.version && <Badge tone="accent">{t("current")}</Badge>}
                  <span className="ml-auto text-xs">
                    {formatDateTime(createdAt)} · {formatBytes(size)}
                  </span>
                </Link>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
      <LoadMore query={versions} />
    </Dialog>
  );
}

export function OldVersionNotice({ material: { id }, preview }: { material: Material; preview: Preview }) {
  const { t } = useTranslation("reading");
  const navigate = useNavigate();
  const { run, isPending } = useAction();
  async function restore() {
    await saveContent(id, preview.content);
    toast(t("saved"));
    await navigate(materialUrl(id));
  }
  const actions = (
    <>
      {preview.format === "markdown" && (
        <Button busy={isPending} onClick={() => run(restore)}>
          {t("restore")}
        </Button>
      )}
      <ButtonLink to={materialUrl(id)}>{t("showCurrent")}</ButtonLink>
    </>
  );
  return (
    <Notice tone="warning" action={actions} className="m-3">
      {t("oldVersion", { number: preview.version })}
    </Notice>
  );
}
