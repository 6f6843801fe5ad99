import type { PDFDocumentProxy, TextLayer } from "pdfjs-dist";
import { memo, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";

import { Notice } from "@/components/ui/Notice";

import type { Quote } from "./findQuote";
import { drawPage, markQuote } from "./pdf";

interface Props {
  pdf: PDFDocumentProxy;
  number: number;
  width: number;
  /** Height over width, until the page's own is known. */
  likelyRatio: number;
  /** Only pages near the screen are drawn, so that a long book takes no more memory than a short one. */
  isNear: boolean;
  /** A new object for each visit, each of which scrolls to it once. */
  quote?: Quote;
}

export const PdfPage = memo(function PdfPage({ pdf, number, width, likelyRatio, isNear, quote }: Props) {
  const { t } = useTranslation("reading");
  const host = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState<{ text: TextLayer; ratio: number }>();
  const [problem, setProblem] = useState<"pageFailed" | "quoteNotFound">();

  useEffect(() => {
    if (!isNear) return host.current?.replaceChildren();
    const leaving = new AbortController();
    async function draw() {
      const { layers, text, ratio } = await drawPage(await pdf.getPage(number), width, leaving.signal);
      if (leaving.signal.aborted) return;
      host.current?.replaceChildren(...layers);
      setDrawn({ text, ratio });
    }
    draw().catch(() => leaving.signal.aborted || setProblem("pageFailed"));
    return () => leaving.abort();
  }, [pdf, number, width, isNear]);

  const revealed = useRef<Quote>(undefined);
  useEffect(() => {
    if (!drawn) return;
    const mark = markQuote(drawn.text, quote);
    setProblem(quote && !mark ? "quoteNotFound" : undefined);
    if (!mark?.isConnected || revealed.current === quote) return;
    revealed.current = quote;
    mark.scrollIntoView({ block: "center", inline: "nearest" });
  }, [drawn, quote]);

  return (
    <div
      role="group"
      aria-label={t("pdf.page", { number })}
      data-page={number}
      className="mx-auto scroll-mt-3"
      style={{ width }}
    >
      {problem && (
        <Notice tone="warning" className="mb-2">
          {t(`pdf.${problem}`, { quote: quote?.text ?? "" })}
        </Notice>
      )}
      <div
        ref={host}
        className="relative isolate bg-paper shadow-card ring ring-line *:[canvas]:size-full"
        style={{ height: width * (drawn?.ratio ?? likelyRatio) }}
      />
    </div>
  );
});
