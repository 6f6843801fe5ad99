import { useQuery } from "@tanstack/react-query";
import { FileText, Folder } from "lucide-react";
import { useMemo, useState } from "react";
import { useTranslation } from "react-i18next";

import { Dialog } from "@/components/ui/Dialog";
import { FormDialog } from "@/components/ui/FormDialog";
import { Notice } from "@/components/ui/Notice";
import { Loaded } from "@/components/ui/states";
import type { Formats, Kind } from "@/lib/api/types";
import { formatBytes } from "@/lib/format";

import { formatsQuery } from "../api";
import { KindChoice } from "./KindChoice";
import { type PickedFile, sortPicked } from "./picking";
import { startUpload } from "./uploadStore";

const MOST_NAMES = 5;

interface Props {
  picked: PickedFile[];
  folder: string;
  onClose: () => void;
}

function Confirmation({ picked, folder, formats, onClose }: Props & { formats: Formats }) {
  const { t } = useTranslation("adding");
  const [kind, setKind] = useState<Kind>("STUDY");
  const { batches, unsupported, tooLarge } = useMemo(() => sortPicked(picked, formats), [picked, formats]);
  const count = batches.flatMap(({ materials }) => materials).length;
  const images = batches.flatMap(({ attachments }) => attachments).length;
  const names = batches.flatMap(({ root, materials }) =>
    root ? [{ Icon: Folder, name: root }] : materials.map(({ path }) => ({ Icon: FileText, name: path })),
  );
  return (
    <FormDialog
      title={count ? t("addTitle", { count }) : t("nothingToAdd")}
      description={batches.some(({ root }) => root) ? t("syncHint") : undefined}
      submitLabel={t("add")}
      disabled={batches.length === 0}
      onSubmit={() => batches.forEach((batch) => void startUpload({ ...batch, kind, folder }))}
      onClose={onClose}
    >
      {names.length > 0 && (
        <ul className="flex flex-col gap-1.5 rounded-lg border px-3 py-2.5">
          {names.slice(0, MOST_NAMES).map(({ Icon, name }, index) => (
            <li key={index} className="flex items-center gap-2">
              <Icon className="text-muted" />
              <span className="truncate">{name}</span>
            </li>
          ))}
          {names.length > MOST_NAMES && <li className="pl-6 text-muted">+{names.length - MOST_NAMES}</li>}
          {images > 0 && <li className="pl-6 text-xs text-muted">{t("images", { count: images })}</li>}
        </ul>
      )}
      {unsupported.length > 0 && (
        <Notice>{t("skipped", { count: unsupported.length, endings: formats.materials.join(" ") })}</Notice>
      )}
      {tooLarge.length > 0 && (
        <Notice tone="warning">
          {t("tooLarge", {
            limit: formatBytes(formats.maxBytes),
            names: tooLarge.map(({ path }) => path).join(", "),
          })}
        </Notice>
      )}
      {count > 0 && <KindChoice kind={kind} onChange={setKind} />}
    </FormDialog>
  );
}

/** Says what will be added and what will not, and asks for its kind. */
export function AddDialog(props: Props) {
  const { t } = useTranslation("adding");
  const formats = useQuery(formatsQuery);
  if (formats.data) return <Confirmation {...props} formats={formats.data} />;
  return (
    <Dialog title={t("add")} onClose={props.onClose}>
      <Loaded query={formats}>{() => null}</Loaded>
    </Dialog>
  );
}
