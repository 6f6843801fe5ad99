import type { Root, RootContentMap } from "mdast";
import { visit } from "unist-util-visit";

import { element, plainText, replaceNodes, spanOf, text } from "./tree";

function inlineMaths(node: RootContentMap["inlineMath"], source: string) {
  const span = spanOf(node);
  const written = source.slice(span.start, span.end);
  const isDisplay = written.startsWith("$$");
  // Pandoc's rule, which keeps "$5 and $10" as prices.
  const isPrices = !isDisplay && (/^\$\s|\s\$$/.test(written) || /\d/.test(source.charAt(span.end)));
  return isPrices ? text(written, span) : element("note-maths", { value: node.value, isDisplay }, [], span);
}

/** Hands formulas, diagrams and front matter to the components that draw them. */
export function widgets(tree: Root, source: string) {
  replaceNodes(tree, (node) => {
    const span = spanOf(node);
    if (node.type === "inlineMath") return inlineMaths(node, source);
    if (node.type === "yaml") return element("note-properties", { value: node.value }, [], span);
    if (node.type === "math" || (node.type === "code" && node.lang === "math")) {
      return element("note-maths", { value: node.value, isDisplay: true }, [], span);
    }
    if (node.type === "code" && node.lang === "mermaid")
      return element("note-diagram", { value: node.value }, [], span);
    return node;
  });
}

/** A heading's anchor, as GitHub writes it. */
export function slugOf(heading: string): string {
  return heading
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s_-]/gu, "")
    .replace(/\s/g, "-");
}

/** Gives blocks the attributes by which the outline and links find them. */
export function anchors(tree: Root) {
  visit(tree, (node) => {
    if (!["heading", "paragraph", "listItem", "blockquote", "table", "code"].includes(node.type)) return;
    const data = (node.data ??= {});
    data.hProperties = { ...data.hProperties, dataStart: spanOf(node).start };
    if (node.type === "heading") {
      // The page's own title is its only h1.
      data.hName = `h${Math.max(2, node.depth)}`;
      Object.assign(data.hProperties, { dataDepth: node.depth, dataSlug: slugOf(plainText(node)) });
    }
    if (node.type === "paragraph" && node.children.some((child) => child.data?.hName === "note-embed")) {
      // An embedded note holds blocks, which a <p> cannot.
      data.hName = "div";
    }
  });
}
