import { screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test } from "vitest";

import { renderPage } from "@/testing/render";
import { serve } from "@/testing/server";

import { Markdown } from "./Markdown";

function show(source: string, cited?: string) {
  const start = cited ? source.lastIndexOf(cited) : undefined;
  const end = cited ? source.lastIndexOf(cited) + cited.length : undefined;
  return renderPage(<Markdown source={source} materialId="m1" citedStart={start} citedEnd={end} />).container;
}

test.each([
  ["one sentence of several", "One. Two. Three.", "Two.", "Two."],
  ["the second of two equal sentences", "Same. Same.", "Same.", "Same."],
  [
    "across emphasis and code",
    "A. Use **two** `locks` here. B.",
    "Use **two** `locks` here.",
    "Use two locks here.",
  ],
  ["after escapes and entities", "1 \\* 2 &amp; 3. Cited.", "Cited.", "Cited."],
  [
    "bold Chinese beside punctuation",
    "前言。**索引（Index）**是结构。后记。",
    "**索引（Index）**是结构。",
    "索引（Index）是结构。",
  ],
  ["a later line of a callout", "> [!tip] Title\n> First.\n> Second.", "Second.", "Second."],
  ["a wiki link's alias", "Skip. See [[Note|this one]].", "See [[Note|this one]].", "See this one."],
  ["a line of coloured code", "```js\nlet a = 1;\nlet b = 2;\n```", "let b = 2;", "let b = 2;"],
  ["a table's row", "|a|b|\n|-|-|\n|1|2|\n|3|4|", "|3|4|", "34"],
  ["after a comment and front matter", "---\na: b\n---\n%%hidden%% Shown. Cited.", "Cited.", "Cited."],
])("highlights %s", (_, source, cited, shown) => {
  const marks = [...show(source, cited).querySelectorAll("mark[data-cited]")];
  expect(marks.map((mark) => mark.textContent).join("")).toBe(shown);
});

test("raw HTML and script links do not become elements", () => {
  const page = show(
    '<script>alert(1)</script>\n\n<iframe src="x"></iframe> [go](javascript:alert(1)) <b onclick="x()">bold</b>',
  );
  expect(page.querySelector("script, iframe, a, [onclick]")).toBeNull();
  expect(page).toHaveTextContent("<script>alert(1)</script>");
});

test("a remote image loads only on a click", async () => {
  const page = show("![chart](https://example.org/chart.png)");
  expect(page.querySelector("img")).toBeNull();
  await userEvent.click(screen.getByRole("button", { name: /example\.org/ }));
  expect(screen.getByAltText("chart")).toHaveAttribute("src", "https://example.org/chart.png");
});

test("Obsidian's syntax leaves no markup behind", () => {
  const page = show(
    "---\ntags: [db]\n---\n> [!warning] Careful\n> ==Hot== rows. ^block-1\n\n%%private%%[[Locks#Gap]]",
  );
  expect(page.textContent).not.toMatch(/\[|==|\^|%%|private|---/);
  expect(screen.getByText("db")).toBeVisible();
  expect(screen.getByRole("link", { name: "Locks › Gap" })).toHaveAttribute(
    "href",
    "/library/m1/link?target=Locks%23Gap",
  );
});

test("an embed shows the section that it names, and embeds within it stay links", async () => {
  serve({
    "GET /api/rag/materials/m1/link": () => ({ materialId: "m2", format: "markdown", start: 4, end: 20 }),
    "GET /api/rag/materials/m2/preview": () => ({ content: "😀😀\n\nInside ![[Loop]]\n\nOutside" }),
  });
  const page = show("![[Other#Part]]");
  expect(await screen.findByText(/Inside/)).toBeVisible();
  expect(page).not.toHaveTextContent("Outside");
  expect(page.querySelectorAll(".embed")).toHaveLength(1);
});

test("prices are not maths", () => {
  expect(show("It costs $5 and $10.").querySelector("code, .katex")).toBeNull();
});
