import { useTranslation } from "react-i18next";

import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Notice } from "@/components/ui/Notice";
import { Loading } from "@/components/ui/states";
import { ApiError } from "@/lib/api/client";

import type { useImport } from "./api";
import { ImportResult } from "./ImportResult";

/** Follows an import from the moment its file is chosen, and asks what the file leaves open. */
export function ImportDialog({ importing }: { importing: ReturnType<typeof useImport> }) {
  const { t } = useTranslation("applications");
  const { variables: wanted, data, error, mutate, reset } = importing;
  if (!wanted) return null;
  const isAmbiguous = error instanceof ApiError && error.code === "AMBIGUOUS_DATES";
  return (
    <Dialog title={t("import.title")} description={wanted.file.name} shape="large" onClose={reset}>
      {importing.isPending && <Loading>{t("import.reading")}</Loading>}
      {error && <Notice tone={isAmbiguous ? "warning" : "danger"}>{error.message}</Notice>}
      {isAmbiguous && (
        <div className="flex flex-wrap gap-2">
          {(["DMY", "MDY", "YMD"] as const).map((dateOrder) => (
            <Button key={dateOrder} onClick={() => mutate({ ...wanted, dateOrder })}>
              {t(`import.order.${dateOrder}`)}
            </Button>
          ))}
        </div>
      )}
      {data && (
        <>
          <ImportResult
            result={data}
            onOverwrite={wanted.overwrites ? undefined : () => mutate({ ...wanted, overwrites: true })}
          />
          <Button variant="primary" className="self-end" onClick={reset}>
            {t("import.done")}
          </Button>
        </>
      )}
    </Dialog>
  );
}
