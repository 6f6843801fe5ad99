import "katex/dist/katex.min.css";

import katex from "katex";
import { useLayoutEffect, useRef } from "react";

export default function Formula({ value, isDisplay }: { value: string; isDisplay: boolean }) {
  const host = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!host.current) return;
    katex.render(value, host.current, {
      displayMode: isDisplay,
      throwOnError: false,
      strict: false,
      maxSize: 20,
      errorColor: "currentColor",
    });
  }, [value, isDisplay]);
  return isDisplay ? (
    <span ref={host} tabIndex={0} className="block overflow-x-auto overflow-y-hidden" />
  ) : (
    <span ref={host} />
  );
}
