import "./pdf.css";

import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from "react";
import { useTranslation } from "react-i18next";

import { Notice } from "@/components/ui/Notice";
import { Loaded } from "@/components/ui/states";
import { sliceCodePoints } from "@/lib/offsets";

import { PdfPage } from "./PdfPage";
import { PdfToolbar } from "./PdfToolbar";
import { TextView, type ViewProps } from "./TextView";
import { type OpenPdf, usePdf } from "./usePdf";

const WIDEST = 900;
const PAGES_AROUND = 3;

function Pages({ pdf, ratio, material, preview, place, visit }: OpenPdf & ViewProps) {
  const { t } = useTranslation("reading");
  const { start, end } = place.span ?? {};
  const offset = start ?? place.at ?? -1;
  const holder = preview.pages.find((page) => page.start <= offset && offset < page.end);
  const target = Math.min(pdf.numPages, holder?.page ?? (place.page || 1));
  const quote = useMemo(() => {
    if (start === undefined || end === undefined) return undefined;
    const before = sliceCodePoints(preview.content, { start: holder?.start ?? start, end: start });
    return { text: sliceCodePoints(preview.content, { start, end }), before, visit };
  }, [preview.content, holder, start, end, visit]);

  const scroller = useRef<HTMLElement>(null);
  const [current, setCurrent] = useState(target);
  const [zoom, setZoom] = useState(1);
  const [room, setRoom] = useState(0);
  const width = Math.round(Math.min(room, WIDEST) * zoom);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect.width ?? 0));
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  const pages = () => [...(scroller.current?.querySelectorAll<HTMLElement>("[data-page]") ?? [])];
  function goTo(page: number) {
    const element = pages()[page - 1];
    const fits = element && element.offsetHeight < (scroller.current?.clientHeight ?? 0);
    element?.scrollIntoView({ block: fits ? "center" : "start" });
  }
  const keepPage = useEffectEvent(() => goTo(current));
  const showTarget = useEffectEvent(() => goTo(target));
  useLayoutEffect(() => keepPage(), [width]);
  useLayoutEffect(() => showTarget(), [target, visit]);

  function trackPage({ scrollTop, clientHeight }: HTMLElement) {
    const middle = scrollTop === 0 ? 0 : scrollTop + clientHeight / 2;
    setCurrent(Math.max(1, pages().findLastIndex(({ offsetTop }) => offsetTop <= middle) + 1));
  }
  return (
    <div className="relative flex min-h-0 flex-1 flex-col">
      <section
        ref={scroller}
        tabIndex={0}
        aria-label={t("text", { title: material.title })}
        className="relative flex-1 space-y-3 overflow-auto bg-canvas p-3 pb-20 -outline-offset-2 [scrollbar-gutter:stable]"
        onScroll={(event) => trackPage(event.currentTarget)}
      >
        {width > 0 &&
          Array.from({ length: pdf.numPages }, (_, index) => index + 1).map((number) => (
            <PdfPage
              key={number}
              pdf={pdf}
              number={number}
              width={width}
              likelyRatio={ratio}
              isNear={Math.abs(number - current) <= PAGES_AROUND / Math.min(1, zoom)}
              quote={number === target ? quote : undefined}
            />
          ))}
      </section>
      <PdfToolbar page={current} pageCount={pdf.numPages} onGoTo={goTo} zoom={zoom} onZoom={setZoom} />
    </div>
  );
}

export default function PdfView(props: ViewProps) {
  const { t } = useTranslation("reading");
  const opening = usePdf(props.material.id, props.preview.version);
  if (!opening.isBroken)
    return <Loaded query={opening}>{(opened) => <Pages {...opened} {...props} />}</Loaded>;
  return (
    <>
      <Notice tone="warning" className="m-3">
        {t("pdf.failed")}
      </Notice>
      <TextView {...props} />
    </>
  );
}
