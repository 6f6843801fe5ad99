import { ZoomIn, ZoomOut } from "lucide-react";
import { useTranslation } from "react-i18next";

import { Button } from "@/components/ui/Button";

const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3];

interface Props {
  page: number;
  pageCount: number;
  onGoTo: (page: number) => void;
  zoom: number;
  onZoom: (zoom: number) => void;
}

export function PdfToolbar({ page, pageCount, onGoTo, zoom, onZoom }: Props) {
  const { t } = useTranslation("reading");
  const smaller = ZOOMS.findLast((step) => step < zoom);
  const larger = ZOOMS.find((step) => step > zoom);
  return (
    <div className="floating absolute bottom-4 left-1/2 z-10 flex -translate-x-1/2 items-center gap-1.5 p-1 whitespace-nowrap text-muted tabular-nums">
      <input
        inputMode="numeric"
        aria-label={t("pdf.goToPage")}
        placeholder={String(page)}
        className="h-8 w-12 rounded-lg bg-subtle text-center text-ink placeholder:text-ink focus:placeholder:text-transparent"
        onKeyDown={({ key, currentTarget: field }) => {
          if (key !== "Enter") return;
          onGoTo(Math.min(pageCount, Math.max(1, parseInt(field.value) || page)));
          field.value = "";
        }}
      />
      <span className="pr-2">/ {pageCount}</span>
      <Button
        icon={ZoomOut}
        label={t("pdf.zoomOut")}
        disabled={!smaller}
        onClick={() => onZoom(smaller ?? zoom)}
      />
      <Button
        icon={ZoomIn}
        label={t("pdf.zoomIn")}
        disabled={!larger}
        onClick={() => onZoom(larger ?? zoom)}
      />
    </div>
  );
}
