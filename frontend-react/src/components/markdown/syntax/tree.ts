import type { Properties } from "hast";
import type { Nodes, Parent, Root, RootContent, Text } from "mdast";

import type { Span } from "@/lib/offsets";

/** A node that is rendered as the element it names. The names come from our code, never from a note. */
export interface Element extends Parent {
  type: "element";
}

declare module "mdast" {
  interface RootContentMap {
    element: Element;
  }
  interface PhrasingContentMap {
    element: Element;
  }
  interface BlockContentMap {
    element: Element;
  }
}

export function element(
  name: string,
  properties: Properties,
  children: RootContent[] = [],
  span?: Span,
): Element {
  return {
    type: "element",
    children,
    data: { hName: name, hProperties: properties },
    position: span && positionOf(span),
  };
}

export function spanOf(node: Nodes): Span {
  return { start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}

// Nothing reads lines and columns, but a position must have them.
export function positionOf({ start, end }: Span) {
  return { start: { line: 1, column: 1, offset: start }, end: { line: 1, column: 1, offset: end } };
}

export function text(value: string, span: Span): Text {
  return { type: "text", value, position: positionOf(span) };
}

export function plainText(node: Nodes): string {
  if ("children" in node) return node.children.map(plainText).join("");
  return "value" in node ? node.value : "";
}

/** Replaces the children of every parent, the innermost first. */
export function rewrite(
  node: Root | RootContent,
  change: (children: RootContent[], parent: Nodes) => RootContent[],
) {
  if (!("children" in node)) return;
  for (const child of node.children) rewrite(child, change);
  (node as Parent).children = change(node.children, node);
}

export function replaceNodes(tree: Root, replace: (node: RootContent) => RootContent | RootContent[]) {
  rewrite(tree, (children) => children.flatMap(replace));
}
