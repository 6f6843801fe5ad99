/** Our use of pdf.js. Its legacy build is the one that runs on browsers more than a few months old. */
import {
  getDocument,
  GlobalWorkerOptions,
  type PDFPageProxy,
  TextLayer,
} from "pdfjs-dist/legacy/build/pdf.mjs";
import workerUrl from "pdfjs-dist/legacy/build/pdf.worker.min.mjs?url";

import { findQuote, type Quote } from "./findQuote";

GlobalWorkerOptions.workerSrc = workerUrl;

const DATA = new URL(import.meta.env.PDFJS_DATA as string, location.origin).href;
// Safari on a phone draws nothing on a larger canvas.
const MOST_PIXELS = 16_000_000;

export function openPdf(data: ArrayBuffer) {
  return getDocument({
    data,
    cMapUrl: `${DATA}cmaps/`,
    standardFontDataUrl: `${DATA}standard_fonts/`,
    wasmUrl: `${DATA}wasm/`,
    iccUrl: `${DATA}iccs/`,
  });
}

/** Draws a page `width` CSS pixels wide: its picture, and over it its text, unseen but selectable. */
export async function drawPage(page: PDFPageProxy, width: number, signal: AbortSignal) {
  const scale = width / page.getViewport({ scale: 1 }).width;
  const viewport = page.getViewport({ scale });
  const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (viewport.width * viewport.height)));

  const canvas = document.createElement("canvas");
  canvas.width = viewport.width * density;
  canvas.height = viewport.height * density;
  const picture = page.render({ canvas, viewport: page.getViewport({ scale: scale * density }) });
  signal.addEventListener("abort", () => picture.cancel());

  const container = Object.assign(document.createElement("div"), { className: "pdf-text" });
  container.style.setProperty("--total-scale-factor", String(scale * viewport.userUnit));
  const text = new TextLayer({ textContentSource: page.streamTextContent(), container, viewport });
  await Promise.all([picture.promise, text.render()]);
  return { layers: [canvas, container], text, ratio: viewport.height / viewport.width };
}

/** Marks a quote in place of any earlier one, and returns its first mark. */
export function markQuote(text: TextLayer, quote: Quote | undefined): HTMLElement | undefined {
  const pieces = text.textContentItemsStr;
  const spans = quote && findQuote(pieces, quote);
  let first: HTMLElement | undefined;
  text.textDivs.forEach((element, index) => {
    const piece = pieces[index] ?? "";
    const span = spans?.get(index);
    if (!span) return element.replaceChildren(piece);
    const mark = document.createElement("mark");
    mark.dataset.cited = "";
    mark.textContent = piece.slice(span.start, span.end);
    element.replaceChildren(piece.slice(0, span.start), mark, piece.slice(span.end));
    first ??= mark;
  });
  return first;
}
