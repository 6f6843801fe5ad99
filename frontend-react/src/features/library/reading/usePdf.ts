import { useQuery } from "@tanstack/react-query";
import type { PDFDocumentLoadingTask, PDFDocumentProxy } from "pdfjs-dist";
import { useEffect, useState } from "react";

import { fetchFile } from "@/lib/api/library";

import { openPdf } from "./pdf";

export interface OpenPdf {
  pdf: PDFDocumentProxy;
  /** The first page's height over its width. */
  ratio: number;
}

/** Fetches a material's file and opens it. `isBroken` says that it arrived and pdf.js could not read it. */
export function usePdf(id: string, version: number) {
  const file = useQuery({
    queryKey: ["file", id, version],
    queryFn: () => fetchFile(id, version),
    staleTime: "static",
    gcTime: 30_000,
  });
  const [opened, setOpened] = useState<OpenPdf>();
  const [isBroken, setIsBroken] = useState(false);

  useEffect(() => {
    if (!file.data) return;
    let task: PDFDocumentLoadingTask | undefined;
    let hasLeft = false;
    async function open(blob: Blob) {
      const bytes = await blob.arrayBuffer();
      if (hasLeft) return;
      task = openPdf(bytes);
      const pdf = await task.promise;
      const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 });
      setOpened({ pdf, ratio: height / width });
    }
    open(file.data).catch(() => hasLeft || setIsBroken(true));
    return () => {
      hasLeft = true;
      void task?.destroy();
    };
  }, [file.data]);

  return { data: opened, error: file.error, refetch: file.refetch, isBroken };
}
