import { FolderDown } from "lucide-react";
import { type DragEvent, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";

import { toast } from "@/lib/toasts";

import { fromDrop, type PickedFile } from "./picking";

const carriesFiles = (event: DragEvent) => event.dataTransfer.types.includes("Files");

export function DropZone({
  onPick,
  children,
}: {
  onPick: (picked: PickedFile[]) => void;
  children: ReactNode;
}) {
  const { t } = useTranslation("adding");
  // A drag enters each child before it leaves the last, so it is inside for as long as this is above zero.
  const [depth, setDepth] = useState(0);

  function enter(event: DragEvent) {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    setDepth((now) => now + 1);
  }

  function drop(event: DragEvent) {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    setDepth(0);
    fromDrop(event.dataTransfer).then(
      (picked) => (picked.length ? onPick(picked) : toast(t("nothingDropped"), "danger")),
      () => toast(t("unreadable"), "danger"),
    );
  }
  return (
    <div
      className="relative flex min-h-0 flex-1 flex-col"
      onDragEnter={enter}
      onDragLeave={() => setDepth((now) => Math.max(0, now - 1))}
      onDragOver={(event) => carriesFiles(event) && event.preventDefault()}
      onDrop={drop}
    >
      {children}
      {depth > 0 && (
        <div className="pointer-events-none absolute inset-3 z-30 flex flex-col items-center justify-center gap-3 rounded-2xl border-2 border-dashed border-accent bg-accent-soft/95 text-base font-medium text-accent">
          <FolderDown className="size-8" />
          {t("dropHere")}
        </div>
      )}
    </div>
  );
}
