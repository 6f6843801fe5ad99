import { CircleAlert, CircleCheck, LoaderCircle, RotateCw, X } from "lucide-react";
import { useTranslation } from "react-i18next";

import { Button } from "@/components/ui/Button";
import { ProgressBar } from "@/components/ui/ProgressBar";
import { useStore } from "@/lib/store";

import { RemovedFiles } from "./RemovedFiles";
import { dismissUpload, isRunning, setReport, startUpload, type Upload, uploads } from "./uploadStore";

const TALLIES = ["added", "changed", "moved", "unchanged", "empty"] as const;

function UploadCard({ upload }: { upload: Upload }) {
  const { t } = useTranslation(["adding", "common"]);
  const { id, order, report } = upload;
  const { stage, done, total, tally, failures, refused, removed } = report;
  const { materials } = order;
  const name =
    order.root ?? (materials.length === 1 ? materials[0]!.path : t("several", { count: materials.length }));
  const title = t(`stage.${stage}`, { name });
  const running = isRunning(upload);
  const isIncomplete = stage === "FAILED" || stage === "STOPPED";
  const canRetry = stage === "STOPPED" || (stage === "FAILED" && failures.length > 0);
  const notAdded = [...failures, ...refused];
  const counts = TALLIES.filter((what) => tally[what] > 0).map((what) =>
    t(`tally.${what}`, { count: tally[what] }),
  );

  function retry() {
    dismissUpload(id);
    void startUpload(report.remainder);
  }
  return (
    <div className="flex flex-col gap-2 rounded-xl border py-2 pr-2 pl-3.5">
      <div className="flex items-center gap-2.5">
        {running ? (
          <LoaderCircle className="animate-spin text-muted" />
        ) : isIncomplete ? (
          <CircleAlert className="text-danger" />
        ) : (
          <CircleCheck className="text-accent" />
        )}
        <p className="flex min-w-0 flex-1 flex-wrap gap-x-3">
          <span role="status" className="truncate font-medium">
            {title}
          </span>
          <span className="text-muted tabular-nums">{running ? `${done}/${total}` : counts.join(" · ")}</span>
        </p>
        {canRetry && (
          <Button icon={RotateCw} onClick={retry}>
            {t("common:retry")}
          </Button>
        )}
        {running ? (
          <Button onClick={upload.stop}>{t("common:stop")}</Button>
        ) : (
          <Button icon={X} label={t("common:dismiss")} onClick={() => dismissUpload(id)} />
        )}
      </div>
      {running && <ProgressBar label={title} done={done} total={total} className="mr-1.5 mb-1" />}
      {notAdded.length > 0 && (
        <ul tabIndex={0} className="max-h-40 overflow-y-auto pb-1 text-[0.8125rem]">
          {notAdded.map(({ path, reason }, index) => (
            <li key={index}>
              {path} <span className="ml-1 text-danger">{reason}</span>
            </li>
          ))}
        </ul>
      )}
      {!running && removed.length > 0 && (
        <RemovedFiles files={removed} onDecided={() => setReport(id, { ...report, removed: [] })} />
      )}
    </div>
  );
}

export function Uploads() {
  return useStore(uploads).map((upload) => <UploadCard key={upload.id} upload={upload} />);
}
