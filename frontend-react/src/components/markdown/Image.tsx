import { useQuery } from "@tanstack/react-query";
import { ImageDown, ImageIcon, ImageOff } from "lucide-react";
import { type ComponentProps, use, useCallback, useState } from "react";
import { useTranslation } from "react-i18next";

import { attachmentQuery } from "@/lib/api/library";
import { nameOf } from "@/lib/paths";

import { NoteContext } from "./context";
import { decoded, hasScheme } from "./links";

interface Picture {
  src: string;
  alt: string;
  width?: string;
}

function Missing({ src, alt }: Picture) {
  const { t } = useTranslation("note");
  return (
    <span className="image-placeholder">
      <ImageOff />
      {t("imageMissing", { name: alt || nameOf(decoded(src)) })}
    </span>
  );
}

/** Loading it tells its host that this note was opened, so that waits for a click. */
function RemoteImage(picture: Picture) {
  const { t } = useTranslation("note");
  const [state, setState] = useState<"withheld" | "shown" | "failed">("withheld");
  if (state === "failed") return <Missing {...picture} />;
  if (state === "shown")
    return <img {...picture} referrerPolicy="no-referrer" onError={() => setState("failed")} />;
  const host = /\/\/([^/?#]*)/.exec(picture.src)?.[1] ?? "";
  return (
    <button
      type="button"
      className="image-placeholder hover:bg-subtle"
      onClick={(event) => {
        // The image may be inside a link.
        event.preventDefault();
        setState("shown");
      }}
    >
      <ImageDown />
      <span>{[picture.alt, t("loadImage", { host })].filter(Boolean).join(" · ")}</span>
    </button>
  );
}

function LocalImage({ materialId, ...picture }: Picture & { materialId: string }) {
  const { data: blob, isError } = useQuery(attachmentQuery(materialId, decoded(picture.src)));
  const show = useCallback(
    (image: HTMLImageElement | null) => {
      if (!image || !blob) return;
      if (blob.type.includes("svg")) {
        // Opened in a tab of its own, an object URL would run the SVG's scripts as this site. A data URL has no origin.
        void blob.text().then((svg) => (image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`));
        return;
      }
      const url = (image.src = URL.createObjectURL(blob));
      return () => URL.revokeObjectURL(url);
    },
    [blob],
  );
  if (blob) return <img ref={show} alt={picture.alt || nameOf(decoded(picture.src))} width={picture.width} />;
  if (isError) return <Missing {...picture} />;
  return (
    <span className="image-placeholder">
      <ImageIcon />
      {picture.alt}
    </span>
  );
}

export function Image({ src = "", alt = "" }: ComponentProps<"img">) {
  const { materialId } = use(NoteContext);
  // Obsidian puts a size after the description, as in `![a tree|300x200](tree.png)`.
  const [, description = "", width] =
    /^\|?(.*?)(?:\|(\d+)(?:x\d+)?)?$/s.exec(alt.replace(/^\|(?=\d+(x\d+)?$)/, "||")) ?? [];
  const picture = { src, alt: description, width };
  if (/^data:image\//i.test(src)) return <img {...picture} />;
  if (/^(https?:)?\/\//i.test(src)) return <RemoteImage key={src} {...picture} />;
  if (!src || hasScheme(src) || !materialId) return <Missing {...picture} />;
  return <LocalImage materialId={materialId} {...picture} />;
}
