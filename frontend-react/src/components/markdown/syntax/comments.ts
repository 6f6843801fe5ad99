import type { Root } from "mdast";
import remarkFrontmatter from "remark-frontmatter";
import remarkMath from "remark-math";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { visit } from "unist-util-visit";

import { isolate } from "./positions";
import { replaceNodes, spanOf } from "./tree";

// U+2063, the invisible separator. Spaces would turn the rest of a line into indented code.
const FILLER = "\u2063";
const VERBATIM = new Set(["code", "inlineCode", "math", "yaml"]);

const parser = unified()
  .use(remarkParse)
  .use(remarkFrontmatter)
  .use(remarkMath)
  .data("micromarkExtensions", [{ disable: { null: ["htmlFlow"] } }]);

/**
 * Overwrites `%%comments%%` and HTML comments, keeping every offset.
 * It comes before parsing, because a comment can span any number of blocks.
 */
export function maskComments(source: string): string {
  const opener = /%%|<!--/g;
  if (source.search(opener) < 0) return source;

  const isVerbatim = new Uint8Array(source.length);
  visit(parser.parse(source), (node) => {
    if (VERBATIM.has(node.type)) isVerbatim.fill(1, spanOf(node).start, spanOf(node).end);
  });

  let masked = "";
  const unclosed = new Set<string>();
  for (let match; (match = opener.exec(source));) {
    const closer = match[0] === "%%" ? "%%" : "-->";
    if (isVerbatim[match.index] || unclosed.has(closer)) continue;
    let close = source.indexOf(closer, opener.lastIndex);
    while (close >= 0 && isVerbatim[close]) close = source.indexOf(closer, close + 1);
    if (close < 0) {
      unclosed.add(closer);
      continue;
    }
    opener.lastIndex = close + closer.length;
    masked += source.slice(masked.length, match.index) + FILLER.repeat(opener.lastIndex - match.index);
  }
  return masked + source.slice(masked.length);
}

export function dropComments(tree: Root, source: string) {
  replaceNodes(tree, (node) => {
    if (node.type !== "text") return node;
    return isolate(node, source, new RegExp(`${FILLER}+`, "g")).filter(
      (piece) => !piece.value.startsWith(FILLER),
    );
  });
}
