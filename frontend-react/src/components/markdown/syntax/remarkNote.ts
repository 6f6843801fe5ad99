import type { Root } from "mdast";
import type { Processor } from "unified";

import { containerCallouts, quoteCallouts } from "./callouts";
import { markCitation, type Marked } from "./citation";
import { dropComments } from "./comments";
import { translateHtml } from "./html";
import { dropBlockIds, lineBreaks, marks, wikiLinks } from "./inline";
import { tokenNodes, tokenSyntax } from "./tokens";
import { anchors, widgets } from "./widgets";

/**
 * What Obsidian and VuePress add to Markdown, and the cited span.
 * Each step keeps the source position of the text it touches, because the last one highlights by position.
 */
export function remarkNote(this: Processor, { source, marked }: { source: string; marked: Marked[] }) {
  const data = this.data();
  (data.micromarkExtensions ??= []).push(tokenSyntax(source));
  (data.fromMarkdownExtensions ??= []).push(tokenNodes);

  return (tree: Root) => {
    dropComments(tree, source);
    dropBlockIds(tree, source);
    quoteCallouts(tree, source);
    containerCallouts(tree);
    translateHtml(tree);
    wikiLinks(tree);
    marks(tree, source);
    widgets(tree, source);
    lineBreaks(tree, source);
    anchors(tree);
    markCitation(tree, source, marked);
  };
}
