import { useTranslation } from "react-i18next";

import { Button } from "@/components/ui/Button";
import { Form } from "@/components/ui/Form";
import type { RemovedFile } from "@/lib/api/types";

import { deleteMaterials } from "../api";

/** A sync never deletes. It lists what has left the folder, for the user to decide. */
export function RemovedFiles({ files, onDecided }: { files: RemovedFile[]; onDecided: () => void }) {
  const { t } = useTranslation(["adding", "common"]);
  return (
    <div className="mr-1.5 border-t pt-3 pb-1">
      <Form
        danger
        submitLabel={t("common:delete")}
        beside={<Button onClick={onDecided}>{t("keep")}</Button>}
        onSubmit={async (field) => {
          await deleteMaterials(files.map(({ materialId }) => materialId).filter(field));
          onDecided();
        }}
      >
        <fieldset className="min-w-0">
          <legend className="mb-1.5">{t("removed", { count: files.length })}</legend>
          <div className="max-h-48 overflow-y-auto">
            {files.map(({ materialId, path }) => (
              <label key={materialId} className="flex min-h-7 items-center gap-2.5 px-1 text-muted">
                <input type="checkbox" name={materialId} defaultChecked />
                <span className="truncate">{path}</span>
              </label>
            ))}
          </div>
        </fieldset>
      </Form>
    </div>
  );
}
