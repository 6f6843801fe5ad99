import type { Root, RootContent } from "mdast";

import { cut, isolate } from "./positions";
import { element, replaceNodes, rewrite, spanOf, text } from "./tree";

const IMAGE = /\.(png|jpe?g|gif|webp|avif|bmp|svg)$/i;

/** `[[Note#Heading|alias]]`, `![[image.png|300]]` and `![[Note#Section]]`. */
export function wikiLinks(tree: Root) {
  replaceNodes(tree, (node) => {
    if (node.type !== "wikiLink") return node;
    const span = spanOf(node);
    const isEmbed = node.value.startsWith("!");
    // In a table the bar is escaped.
    const [path = "", ...rest] = node.value.slice(isEmbed ? 3 : 2, -2).split(/\\?\|/);
    const target = path.trim();
    const alias = rest.join("|").trim();
    if (isEmbed && IMAGE.test(target)) return element("img", { src: target, alt: `|${alias}` }, [], span);

    const label = alias || target.replace(/#\^.*/, "").split("#").filter(Boolean).join(" › ") || target;
    return element(
      isEmbed ? "note-embed" : "note-link",
      { name: target },
      [element("span", {}, [text(label, span)], span)],
      span,
    );
  });
}

/** `==marked==`. As with emphasis, a mark touches its text, so `a == b` is left alone. */
export function marks(tree: Root, source: string) {
  rewrite(tree, (children) => {
    const done: RootContent[] = [];
    let opener = -1;
    for (const node of children.flatMap((child): RootContent[] =>
      child.type === "text" ? isolate(child, source, /={2,}/g) : [child],
    )) {
      if (node.type === "text" && node.value === "==") {
        const { start, end } = spanOf(node);
        if (opener >= 0 && /\S/.test(source.charAt(start - 1))) {
          done.push(element("mark", {}, done.splice(opener).slice(1)));
          opener = -1;
          continue;
        }
        if (/\S/.test(source.charAt(end))) opener = done.length;
      }
      done.push(node);
    }
    return done;
  });
}

/** Hides the `^id` that lets a link name a block. */
export function dropBlockIds(tree: Root, source: string) {
  rewrite(tree, (children, parent) => {
    const last = children.at(-1);
    if (parent.type !== "paragraph" || last?.type !== "text") return children;
    const index = last.value.search(
      children.length === 1 ? /(?:^|\s|(?<=[。！？]))\^[\w-]+$/ : /(?:\s|(?<=[。！？]))\^[\w-]+$/,
    );
    return index < 0 ? children : [...children.slice(0, -1), ...cut(last, source, [index]).slice(0, 1)];
  });
}

/** Keeps a note's line breaks, as Obsidian does, without the blank lines that hidden tags and comments leave. */
export function lineBreaks(tree: Root, source: string) {
  rewrite(tree, (children, parent) => {
    const done: RootContent[] = [];
    const isBlock = parent.type === "paragraph" || parent.type === "heading";
    for (const node of children.flatMap((child): RootContent[] =>
      child.type === "text" ? isolate(child, source, /\r?\n/g) : [child],
    )) {
      const isLineStart = done.at(-1)?.type === "break" || (isBlock && !done.length);
      if (node.type === "paragraph" && !node.children.length) continue;
      if (node.type !== "text" || node.value.trim()) done.push(node);
      else if (!isLineStart) done.push(node.value.endsWith("\n") ? { type: "break" } : node);
    }
    while (isBlock && done.at(-1)?.type === "break") done.pop();
    return done;
  });
}
