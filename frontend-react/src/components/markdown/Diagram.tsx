import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";

import { useIsDark } from "@/lib/preferences";

let drawn = 0;

/** Draws into an image, which can run no script and load nothing. */
async function draw(definition: string, isDark: boolean) {
  const { default: mermaid } = await import("mermaid");
  mermaid.initialize({
    startOnLoad: false,
    securityLevel: "strict",
    suppressErrorRendering: true,
    theme: isDark ? "dark" : "neutral",
    fontFamily: getComputedStyle(document.body).fontFamily,
  });
  const { svg } = await mermaid.render(`diagram-${++drawn}`, definition);
  // Mermaid writes HTML, and an image must be well-formed XML.
  const root = new DOMParser().parseFromString(svg, "text/html").querySelector("svg");
  if (!root) throw new Error("Mermaid drew nothing.");
  const { width, height } = root.viewBox.baseVal;
  return {
    src: `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(root))}`,
    width,
    height,
  };
}

export function Diagram({ value }: { value: string }) {
  const { t } = useTranslation("note");
  const isDark = useIsDark();
  const { data: image, isError } = useQuery({
    queryKey: ["diagram", value, isDark],
    queryFn: () => draw(value, isDark),
    staleTime: "static",
  });
  return (
    <figure>
      {image ? <img {...image} alt={t("diagram")} className="diagram" /> : <pre tabIndex={0}>{value}</pre>}
      {isError && <figcaption className="mt-1 text-sm text-muted">{t("diagramFailed")}</figcaption>}
    </figure>
  );
}
