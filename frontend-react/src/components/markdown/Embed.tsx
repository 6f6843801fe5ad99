import { useQuery } from "@tanstack/react-query";
import { type ComponentType, type ReactNode, use } from "react";
import { useTranslation } from "react-i18next";

import { hasStatus } from "@/lib/api/client";
import { linkQuery, previewQuery } from "@/lib/api/library";
import { spanToUtf16 } from "@/lib/offsets";

import { NoteContext } from "./context";
import { NoteLink } from "./links";
import type { MarkdownProps } from "./Markdown";

interface Props {
  name: string;
  /** Passed in, because Markdown is what renders this component. */
  Note: ComponentType<MarkdownProps>;
  children?: ReactNode;
}

/** From the start of its line, because a section starts after the marks of its heading. */
function namedPart(content: string, start: number, end: number): string {
  const span = spanToUtf16(content, { start, end });
  return content.slice(content.slice(0, span.start).lastIndexOf("\n") + 1, span.end);
}

/** `![[Note#Section]]`. Only one level deep, so that notes that embed each other come to an end. */
export function Embed({ name, Note, children }: Props) {
  const { t } = useTranslation("note");
  const { materialId, isEmbedded } = use(NoteContext);
  const isShown = Boolean(materialId) && !isEmbedded;
  const link = useQuery({ ...linkQuery(materialId ?? "", name), enabled: isShown });
  const target = link.data;
  const preview = useQuery({
    ...previewQuery(target?.materialId ?? ""),
    enabled: isShown && target?.format === "markdown",
  });

  const title = <NoteLink name={name}>{children}</NoteLink>;
  if (!isShown) return title;

  const content = preview.data?.content ?? "";
  const error = link.error ?? preview.error;
  return (
    <div className="embed">
      <div className="text-sm">{title}</div>
      {error && (
        <div className="text-sm text-muted">{hasStatus(error, 404) ? t("embedMissing") : error.message}</div>
      )}
      {target && content && (
        <Note
          isEmbedded
          materialId={target.materialId}
          source={namedPart(content, target.start ?? 0, target.end ?? content.length)}
        />
      )}
    </div>
  );
}
