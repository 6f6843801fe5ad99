import { Fragment, use } from "react";
import { parse } from "yaml";

import { Badge } from "@/components/ui/Badge";

import { NoteContext } from "./context";
import { NoteLink } from "./links";

function readProperties(frontMatter: string): [string, unknown][] | undefined {
  try {
    // The failsafe schema keeps dates and numbers as they were written.
    const parsed: unknown = parse(frontMatter, { schema: "failsafe", logLevel: "error" }) ?? {};
    return typeof parsed === "object" && parsed && !Array.isArray(parsed)
      ? Object.entries(parsed)
      : undefined;
  } catch {
    return undefined;
  }
}

/** An alias can make YAML circular, so the depth is bounded. */
function wordsOf(value: unknown, depth = 0): string {
  if (typeof value === "string") return value;
  if (!value || typeof value !== "object" || depth > 4) return "";
  return Object.values(value)
    .map((part) => wordsOf(part, depth + 1))
    .join(" · ");
}

function Value({ value }: { value: unknown }) {
  const words = wordsOf(value);
  const [, target, alias] = /^\[\[([^|\]]+)(?:\|(.+))?\]\]$/.exec(words) ?? [];
  if (target) return <NoteLink name={target}>{alias ?? target}</NoteLink>;
  return <span className="min-w-0">{words}</span>;
}

export function Properties({ value }: { value: string }) {
  const { isEmbedded } = use(NoteContext);
  const properties = readProperties(value);
  if (isEmbedded || properties?.length === 0) return null;
  if (!properties) return <pre tabIndex={0}>{value}</pre>;
  return (
    <dl className="grid grid-cols-[fit-content(30%)_minmax(0,1fr)] gap-x-6 gap-y-1.5 rounded-xl border px-4 py-3 text-[0.8125rem] leading-normal">
      {properties.map(([name, property]) => (
        <Fragment key={name}>
          <dt className="text-muted">{name}</dt>
          <dd className="flex flex-wrap gap-1.5">
            {Array.isArray(property) ? (
              property.map((item: unknown, index) =>
                typeof item === "string" && item.length < 24 && !item.startsWith("[[") ? (
                  <Badge key={index}>{item}</Badge>
                ) : (
                  <Value key={index} value={item} />
                ),
              )
            ) : (
              <Value value={property} />
            )}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
