import type { ElementContent } from "hast";
import { common, createLowlight } from "lowlight";
import type { Code, InlineCode, Root, RootContent } from "mdast";

import type { Span } from "@/lib/offsets";

import { locate } from "./positions";
import { element, replaceNodes, spanOf } from "./tree";

const lowlight = createLowlight(common);
const DRAWN = new Set(["img", "note-maths", "note-diagram", "note-properties"]);

/** A span to highlight. Without a name, it is what a citation points to. */
export interface Marked extends Span {
  name?: string;
}

const overlaps = (a: Span, b: Span) => a.start < b.end && b.start < a.end;

const propertiesOf = (name?: string) => (name ? { dataMark: name } : { dataCited: "" });

/** The indexes of a value that came from the cited part of the source. */
function citedPart(value: string, source: string, span: Span, cited: Span): Span {
  if (!overlaps(span, cited)) return { start: 0, end: 0 };
  if (cited.start <= span.start && span.end <= cited.end) return { start: 0, end: value.length };
  const offsets = locate(value, source, span);
  const countBefore = (limit: number) => offsets.filter((offset) => offset < limit).length;
  return { start: countBefore(cited.start), end: countBefore(cited.end) };
}

/** Wraps a range of the text under some nodes in marks, across any elements among them. */
function markRange(nodes: ElementContent[], range: Span, name?: string): ElementContent[] {
  let seen = 0;
  function mark(node: ElementContent): ElementContent[] {
    if (node.type === "element") return [{ ...node, children: node.children.flatMap(mark) }];
    const [from, to] = [Math.max(0, range.start - seen), Math.max(0, range.end - seen)];
    seen += node.value.length;
    const inside = node.value.slice(from, to);
    if (!inside) return [node];
    return [
      { type: "text", value: node.value.slice(0, from) },
      {
        type: "element",
        tagName: "mark",
        properties: propertiesOf(name),
        children: [{ type: "text", value: inside }],
      },
      { type: "text", value: node.value.slice(to) },
    ];
  }
  return nodes.flatMap(mark);
}

function markAll(nodes: ElementContent[], value: string, source: string, span: Span, marked: Marked[]) {
  return marked.reduce((done, one) => markRange(done, citedPart(value, source, span, one), one.name), nodes);
}

function codeChildren(node: Code | InlineCode, source: string, marked: Marked[]): ElementContent[] {
  // VuePress adds line numbers to the name, as in `js{1,3}`.
  const language = node.type === "code" ? /^[\w+#-]+/.exec(node.lang ?? "")?.[0] : undefined;
  const children: ElementContent[] =
    language && lowlight.registered(language)
      ? (lowlight.highlight(language, node.value).children as ElementContent[])
      : [{ type: "text", value: node.value }];

  const { start, end } = spanOf(node);
  const fence =
    (node.type === "code" ? /^(?:```|~~~).*\r?\n/ : /^`+/).exec(source.slice(start, end))?.[0] ?? "";
  return markAll(children, node.value, source, { start: start + fence.length, end }, marked);
}

/** Colours code, and marks exactly what came from the given spans of the source. It must run last. */
export function markCitation(tree: Root, source: string, marked: Marked[]) {
  replaceNodes(tree, (node): RootContent => {
    if (node.type === "code" || node.type === "inlineCode") {
      return { ...node, data: { ...node.data, hChildren: codeChildren(node, source, marked) } };
    }
    const first = marked.find((one) => overlaps(spanOf(node), one));
    if (!first) return node;
    if (node.type === "text") {
      const text: ElementContent = { type: "text", value: node.value };
      return {
        ...node,
        data: { hName: "span", hChildren: markAll([text], node.value, source, spanOf(node), marked) },
      };
    }
    if (node.type === "image" || DRAWN.has(node.data?.hName ?? "")) {
      const isInline = node.type === "image" || ["img", "note-maths"].includes(node.data?.hName ?? "");
      return element(isInline ? "span" : "div", propertiesOf(first.name), [node]);
    }
    if (node.data?.hName === "details") node.data.hProperties = { ...node.data.hProperties, open: true };
    return node;
  });
}
