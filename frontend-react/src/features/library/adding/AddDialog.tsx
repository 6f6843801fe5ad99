import { useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { useTranslation } from "react-i18next";

import { Dialog } from "@/components/ui/Dialog";
import { FormDialog } from "@/components/ui/FormDialog";
import { Notice } from "@/components/ui/Notice";
import { Loaded } from "@/components/ui/states";
import type { Formats, Kind, Precision } from "@/lib/api/types";
import { formatBytes } from "@/lib/format";

import { formatsQuery } from "../api";
import { FileList } from "./FileList";
import { KindChoice } from "./KindChoice";
import { type PickedFile, sortPicked } from "./picking";
import { PrecisionChoice } from "./PrecisionChoice";
import { recordingsIn } from "./recordings";
import { startUpload } from "./uploadStore";
import { useEstimate } from "./useEstimate";

interface Props {
  picked: PickedFile[];
  folder: string;
  onClose: () => void;
}

function Confirmation({ picked, folder, formats, onClose }: Props & { formats: Formats }) {
  const { t } = useTranslation("adding");
  const [kind, setKind] = useState<Kind>("STUDY");
  const [precision, setPrecision] = useState<Precision>("LOCAL");
  const [files, setFiles] = useState(picked);
  const { batches, unsupported, tooLarge } = useMemo(() => sortPicked(files, formats), [files, formats]);
  const materials = batches.flatMap((batch) => batch.materials);
  const recordings = recordingsIn(materials, formats);
  const count = materials.length - new Set(recordings.flatMap(({ subtitles }) => subtitles ?? [])).size;
  const estimate = useEstimate(materials, formats);
  const { chunkBytes } = formats;
  return (
    <FormDialog
      title={count ? t("addTitle", { count }) : t("nothingToAdd")}
      description={batches.some(({ root }) => root) ? t("syncHint") : undefined}
      submitLabel={t("add")}
      disabled={batches.length === 0}
      onSubmit={() =>
        batches.forEach((batch) => void startUpload({ ...batch, kind, folder, precision, chunkBytes }))
      }
      onClose={onClose}
    >
      <FileList
        batches={batches}
        recordings={recordings}
        onSubtitles={(more) => setFiles([more, ...files])}
      />
      {unsupported.length > 0 && (
        <Notice>{t("skipped", { count: unsupported.length, endings: formats.materials.join(" ") })}</Notice>
      )}
      {tooLarge.length > 0 && (
        <Notice tone="warning">
          {t("tooLarge", {
            limit: formatBytes(formats.maxBytes),
            recordingLimit: formatBytes(formats.maxRecordingBytes),
            names: tooLarge.map(({ path }) => path).join(", "),
          })}
        </Notice>
      )}
      {count > 0 && <KindChoice kind={kind} onChange={setKind} />}
      {estimate && (
        <PrecisionChoice
          precision={precision}
          onChange={setPrecision}
          isOffered={formats.offersHighPrecision}
          estimate={estimate}
        />
      )}
    </FormDialog>
  );
}

/** Says what will be added and what will not, and asks for its kind. */
export function AddDialog(props: Props) {
  const { t } = useTranslation("adding");
  const formats = useQuery({ ...formatsQuery, staleTime: 0 });
  if (formats.data) return <Confirmation {...props} formats={formats.data} />;
  return (
    <Dialog title={t("add")} onClose={props.onClose}>
      <Loaded query={formats}>{() => null}</Loaded>
    </Dialog>
  );
}
