import type { Html, Root, RootContent } from "mdast";

import { element, positionOf, rewrite, spanOf, text } from "./tree";

// Lower case only, so that the type parameters in `Map<A, B>` and `List<U>` are not taken for tags.
const TAG = /^<(\/?)([a-z][a-z\d]*)(?=[\s/>])/;
const PAIRED = new Set("a b strong i em u s del ins sub sup kbd mark code small".split(" "));
const ON_OWN_LINE = new Set(
  "p div center details summary figure figcaption blockquote table tr ul ol li hr h1 h2 h3 h4 h5 h6".split(
    " ",
  ),
);
const IN_LINE = new Set("span font picture source thead tbody td th".split(" "));

function attribute(tag: Html, name: string): string {
  const match = new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, "i").exec(tag.value);
  return (match?.[1] ?? match?.[2] ?? match?.[3] ?? "").replaceAll("&amp;", "&");
}

function single(tag: Html): RootContent[] {
  const [, closing, name = ""] = TAG.exec(tag.value) ?? [];
  const span = spanOf(tag);
  if (/^<\/?br\s*\/?>$/i.test(tag.value)) return [{ type: "break" }];
  if (name === "img") {
    const alt = [attribute(tag, "alt"), /^\d+(?=(px)?$)/.exec(attribute(tag, "width"))?.[0]];
    return [
      {
        type: "image",
        url: attribute(tag, "src"),
        alt: alt.filter((part) => part !== undefined).join("|"),
        position: tag.position,
      },
    ];
  }
  if (ON_OWN_LINE.has(name)) return [text("\n", span)];
  if (IN_LINE.has(name)) return closing && (name === "td" || name === "th") ? [text("\u2003", span)] : [];
  return [text(tag.value, span)];
}

function pair(name: string, open: Html, close: Html, children: RootContent[]): RootContent[] {
  const span = { start: spanOf(open).start, end: spanOf(close).end };
  if (name !== "a") return [element(name, {}, children, span)];
  const url = attribute(open, "href");
  return url
    ? [{ type: "link", url, children: [element("span", {}, children)], position: positionOf(span) }]
    : children;
}

/** Turns the tags that notes use into Markdown's own nodes. Any other tag is shown as the text it is. */
export function translateHtml(tree: Root) {
  const settle = (nodes: RootContent[]) =>
    nodes.flatMap((node) => (node.type === "html" ? single(node) : node));
  rewrite(tree, (children) => {
    const done: RootContent[] = [];
    const open: { name: string; tag: Html; index: number }[] = [];
    for (const node of children) {
      const [, closing, name = ""] = (node.type === "html" && TAG.exec(node.value)) || [];
      const depth = closing ? open.findLastIndex((entry) => entry.name === name) : -1;
      const [opener] = depth < 0 ? [] : open.splice(depth);
      if (node.type === "html" && opener) {
        done.push(...pair(name, opener.tag, node, settle(done.splice(opener.index).slice(1))));
        continue;
      }
      if (node.type === "html" && !closing && PAIRED.has(name))
        open.push({ name, tag: node, index: done.length });
      done.push(node);
    }
    return settle(done);
  });
}
