import type { Literal } from "mdast";
import type { Extension as TreeExtension, Handle } from "mdast-util-from-markdown";
import type { Construct, Extension, State, TokenType } from "micromark-util-types";

interface Token<Type extends string> extends Literal {
  type: Type;
}

declare module "mdast" {
  interface RootContentMap {
    wikiLink: Token<"wikiLink">;
    containerFence: Token<"containerFence">;
  }
}

declare module "micromark-util-types" {
  interface TokenTypeMap {
    wikiLink: "wikiLink";
    containerFence: "containerFence";
    looseTag: "looseTag";
  }
}

const WIKI_LINK = /!?\[\[[^[\]\r\n]+\]\](?!\()/y;
const CONTAINER_FENCE = /:{3,}(?:[ \t]*[a-z][^\r\n]*|[ \t]*)$/imy;
// CommonMark refuses a tag whose unquoted value has a slash, as in <a href=https://…>. Browsers accept it.
const LOOSE_TAG = /<(?:a|img) [^<>\r\n]*>/y;

/** Takes what a sticky pattern matches within one line as a single token, before emphasis or links can split it. */
function construct(type: TokenType, pattern: RegExp, source: string): Construct {
  return {
    tokenize(effects, ok, nok) {
      let end = 0;
      const inside: State = (code) => {
        if (code === null || this.now().offset >= end) {
          effects.exit(type);
          return ok(code);
        }
        effects.consume(code);
        return inside;
      };
      return (code) => {
        pattern.lastIndex = this.now().offset;
        if (!pattern.test(source)) return nok(code);
        end = pattern.lastIndex;
        effects.enter(type);
        return inside(code);
      };
    },
  };
}

export function tokenSyntax(source: string): Extension {
  const wikiLink = construct("wikiLink", WIKI_LINK, source);
  return {
    text: {
      ["!".charCodeAt(0)]: wikiLink,
      ["[".charCodeAt(0)]: wikiLink,
      ["<".charCodeAt(0)]: construct("looseTag", LOOSE_TAG, source),
    },
    flow: { [":".charCodeAt(0)]: construct("containerFence", CONTAINER_FENCE, source) },
    // With no HTML blocks, each tag arrives as a node of its own, and the Markdown between tags is still read.
    disable: { null: ["htmlFlow"] },
  };
}

function literal(type: "wikiLink" | "containerFence" | "html"): Handle {
  return function (token) {
    this.enter({ type, value: this.sliceSerialize(token) }, token);
    this.exit(token);
  };
}

export const tokenNodes: TreeExtension = {
  enter: {
    wikiLink: literal("wikiLink"),
    containerFence: literal("containerFence"),
    looseTag: literal("html"),
  },
};
