import { type ComponentProps, type MouseEvent, type ReactNode, use } from "react";
import { Link } from "react-router";

import { withParams } from "@/lib/urls";

import { NoteContext } from "./context";
import { slugOf } from "./syntax/widgets";

export function hasScheme(url: string): boolean {
  return /^([a-z][a-z\d+.-]*:|\/\/)/i.test(url);
}

export function decoded(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}

/** Scrolls to a footnote or a heading of the note on the page, which may not be saved yet. */
function followWithinNote(event: MouseEvent, fragment: string) {
  const places =
    event.currentTarget.closest(".markdown")?.querySelectorAll<HTMLElement>("[id], [data-slug]") ?? [];
  const place = [...places].find(
    ({ id, dataset }) => decoded(id) === fragment || dataset.slug === slugOf(fragment),
  );
  if (!place) return;
  event.preventDefault();
  place.scrollIntoView({ block: "start" });
}

/** A link to another material. It is resolved when followed, since a note can hold hundreds. */
export function NoteLink({
  name,
  id,
  label,
  children,
}: {
  name: string;
  id?: string;
  label?: string;
  children?: ReactNode;
}) {
  const { materialId } = use(NoteContext);
  if (!materialId) return children;
  return (
    <Link
      id={id}
      aria-label={label}
      to={`/library/${materialId}/link${withParams("", { target: name })}`}
      onClick={(event) => name.startsWith("#") && followWithinNote(event, name.slice(1))}
    >
      {children}
    </Link>
  );
}

export function Anchor({ href = "", id, title, "aria-label": label, children }: ComponentProps<"a">) {
  if (/^(https?:|mailto:|\/\/)/i.test(href)) {
    return (
      <a href={href} title={title} target="_blank" rel="noreferrer noopener">
        {children}
      </a>
    );
  }
  if (!href || hasScheme(href)) return children;
  return (
    <NoteLink name={decoded(href)} id={id} label={label}>
      {children}
    </NoteLink>
  );
}
