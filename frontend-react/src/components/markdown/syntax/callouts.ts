import type { Blockquote, PhrasingContent, Root, RootContent } from "mdast";

import type { Span } from "@/lib/offsets";

import { cut, isolate } from "./positions";
import { element, replaceNodes, rewrite, spanOf, text } from "./tree";

const TONES = {
  warning: /^(warning|caution|attention|question|help|faq)$/,
  danger: /^(danger|error|bug|failure|fail|missing)$/,
  neutral: /^(quote|cite|example|details)$/,
};

/** `fold` is Obsidian's mark: "+" starts open, "-" starts closed, and "" does not fold. */
function callout(type: string, fold: string, title: RootContent[], body: RootContent[], span: Span) {
  const name = type.toLowerCase();
  const tone = Object.entries(TONES).find(([, types]) => types.test(name))?.[0] ?? "accent";
  const hasTitle = title.some((node) => node.type !== "text" || node.value.trim());
  const heading = hasTitle ? title : [element("callout-name", { name })];
  return element(
    fold ? "details" : "div",
    { className: ["callout"], dataTone: tone, open: fold === "+" },
    [element(fold ? "summary" : "div", { className: ["callout-title"] }, heading), ...body],
    span,
  );
}

function fromQuote(quote: Blockquote, source: string): RootContent {
  const [first, ...blocks] = quote.children;
  const [lead, ...others] = first?.type === "paragraph" ? first.children : [];
  const match = lead?.type === "text" && /^\[!([\w-]+)(?:\|[^\]]*)?\]([+-]?)[ \t]*/.exec(lead.value);
  if (!match || first?.type !== "paragraph") return quote;

  const inline = [...cut(lead, source, [match[0].length]).slice(1), ...others].flatMap(
    (node): PhrasingContent | PhrasingContent[] =>
      node.type === "text" ? isolate(node, source, /\r?\n/g) : node,
  );
  const lineEnd = inline.findIndex(
    (node) => node.type === "break" || (node.type === "text" && node.value.endsWith("\n")),
  );
  const title = lineEnd < 0 ? inline : inline.slice(0, lineEnd);
  const body = [{ ...first, children: inline.slice(title.length + 1) }, ...blocks];
  return callout(match[1] ?? "", match[2] ?? "", title, body, spanOf(quote));
}

/** Obsidian's and GitHub's `> [!note] Title`. */
export function quoteCallouts(tree: Root, source: string) {
  replaceNodes(tree, (node) => (node.type === "blockquote" ? fromQuote(node, source) : node));
}

/** VuePress's `::: tip Title`, up to the next `:::`. One that is never closed runs to the end. */
export function containerCallouts(tree: Root) {
  rewrite(tree, (children) => {
    const done: RootContent[] = [];
    const open: { type: string; title: RootContent; start: number; index: number }[] = [];
    function close(end: number) {
      const fence = open.pop();
      if (!fence) return;
      const fold = fence.type === "details" ? "-" : "";
      done.push(
        callout(fence.type, fold, [fence.title], done.splice(fence.index), { start: fence.start, end }),
      );
    }
    let last = 0;
    for (const node of children) {
      const { start, end } = spanOf(node);
      last = end;
      if (node.type !== "containerFence") {
        done.push(node);
        continue;
      }
      const [, type, title = ""] = /^:+\s*([\w-]+)\s*(.*)$/.exec(node.value) ?? [];
      if (type)
        open.push({
          type,
          title: text(title, { start: end - title.length, end }),
          start,
          index: done.length,
        });
      else close(end);
    }
    while (open.length) close(last);
    return done;
  });
}
