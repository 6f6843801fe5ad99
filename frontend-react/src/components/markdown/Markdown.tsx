import "./markdown.css";

import { type ComponentProps, memo, useId, useMemo } from "react";
import { useTranslation } from "react-i18next";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkCjkFriendly from "remark-cjk-friendly/parseOnly";
import remarkFrontmatter from "remark-frontmatter";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";

import { NoteContext } from "./context";
import { Diagram } from "./Diagram";
import { CalloutName, CodeBlock, Table, TaskBox } from "./elements";
import { Embed } from "./Embed";
import { Image } from "./Image";
import { Anchor, NoteLink } from "./links";
import { Maths } from "./Maths";
import { Properties } from "./Properties";
import type { Marked } from "./syntax/citation";
import { maskComments } from "./syntax/comments";
import { remarkNote } from "./syntax/remarkNote";

const COMPONENTS = {
  a: Anchor,
  img: Image,
  input: TaskBox,
  pre: CodeBlock,
  table: Table,
  "callout-name": CalloutName,
  "note-diagram": Diagram,
  "note-embed": (props: ComponentProps<typeof NoteLink>) => <Embed {...props} Note={Markdown} />,
  "note-link": NoteLink,
  "note-maths": Maths,
  "note-properties": Properties,
} as Components;

// Anchor and Image decide for themselves which addresses they follow.
const asWritten = (url: string) => url;

export interface MarkdownProps {
  source: string;
  materialId?: string;
  /** The span of `source` to highlight, in UTF-16 units. Two numbers, so that an equal span is not parsed again. */
  citedStart?: number;
  citedEnd?: number;
  /** Other spans to set apart. Each becomes a `mark` with its name in `data-mark`. */
  marked?: Marked[];
  isEmbedded?: boolean;
}

export const Markdown = memo(function Markdown(props: MarkdownProps) {
  const { materialId, citedStart: start, citedEnd: end, isEmbedded = false } = props;
  const { t } = useTranslation("note");
  const id = useId();
  const source = useMemo(() => maskComments(props.source), [props.source]);
  const note = useMemo(() => ({ materialId, isEmbedded }), [materialId, isEmbedded]);
  const cited = start === undefined || end === undefined ? [] : [{ start, end }];
  return (
    <NoteContext value={note}>
      <div className="markdown" data-embedded={isEmbedded || undefined}>
        <ReactMarkdown
          components={COMPONENTS}
          urlTransform={asWritten}
          remarkPlugins={[
            remarkFrontmatter,
            // One tilde is a range, as in "3~5 天".
            [remarkGfm, { singleTilde: false }],
            remarkMath,
            remarkCjkFriendly,
            [remarkNote, { source, marked: [...cited, ...(props.marked ?? [])] }],
          ]}
          remarkRehypeOptions={{
            clobberPrefix: id,
            footnoteLabel: t("footnotes"),
            footnoteBackLabel: t("backToText"),
          }}
        >
          {source}
        </ReactMarkdown>
      </div>
    </NoteContext>
  );
});
