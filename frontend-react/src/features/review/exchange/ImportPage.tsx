import { useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { ArrowLeft, FileUp } from "lucide-react";
import { useTranslation } from "react-i18next";

import { Button, ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { PageBody } from "@/components/ui/PageBody";
import { PageHeader } from "@/components/ui/PageHeader";
import { EmptyState, Loaded, LoadMore } from "@/components/ui/states";
import { chooseFiles } from "@/lib/files";

import { BUSY_POLL_MS } from "../api";
import { useRefreshOnChange } from "../hooks";
import type { AnkiImport } from "../types";
import { importPackage, importsQuery } from "./api";
import { ImportResult } from "./ImportResult";

const isUnderWay = ({ status }: AnkiImport) => status !== "DONE" && status !== "FAILED";

export function ImportPage() {
  const { t } = useTranslation(["exchange", "review"]);
  const query = useInfiniteQuery({
    ...importsQuery,
    refetchInterval: ({ state }) => (state.data?.pages[0]?.items.some(isUnderWay) ? BUSY_POLL_MS / 2 : false),
  });
  useRefreshOnChange(query.data?.map(({ status }) => status).join());
  const upload = useMutation({ mutationFn: importPackage, meta: { inline: true } });
  const send = (file?: File) => file && !upload.isPending && upload.mutate(file);
  const choose = async () => send((await chooseFiles({ accept: ".apkg,.colpkg" }))[0]);
  return (
    <>
      <PageHeader
        title={t("review:import")}
        lead={<ButtonLink to="/review" icon={ArrowLeft} label={t("review:back")} />}
      />
      <PageBody className="max-w-3xl">
        <div
          className="rounded-2xl border border-dashed border-line-strong"
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            event.preventDefault();
            send(event.dataTransfer.files[0]);
          }}
        >
          <EmptyState icon={FileUp} title={t("drop")} hint={t("importHint")}>
            <Button variant="primary" busy={upload.isPending} onClick={() => void choose()}>
              {t(upload.isPending ? "uploading" : "choose")}
            </Button>
          </EmptyState>
        </div>
        {upload.error && <Notice tone="danger">{upload.error.message}</Notice>}
        <Loaded query={query}>
          {(imports) => (
            <ul aria-label={t("imports")} className="rows empty:hidden">
              {imports.map((one) => (
                <ImportResult key={one.id} one={one} />
              ))}
            </ul>
          )}
        </Loaded>
        <LoadMore query={query} />
      </PageBody>
    </>
  );
}
