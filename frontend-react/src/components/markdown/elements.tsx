import type { ComponentProps } from "react";
import { useTranslation } from "react-i18next";

// What can scroll sideways takes focus, so that the keyboard can scroll it.

export function CodeBlock({ children }: ComponentProps<"pre">) {
  return <pre tabIndex={0}>{children}</pre>;
}

export function Table({
  children,
  "data-start": start,
}: ComponentProps<"table"> & { "data-start"?: number }) {
  return (
    <div className="overflow-x-auto" tabIndex={0} data-start={start}>
      <table>{children}</table>
    </div>
  );
}

export function TaskBox({ checked }: ComponentProps<"input">) {
  const { t } = useTranslation("note");
  return <input type="checkbox" checked={checked} disabled aria-label={t("task")} />;
}

const NAMED = [
  "note",
  "tip",
  "info",
  "important",
  "warning",
  "caution",
  "danger",
  "details",
  "example",
  "question",
  "quote",
] as const;

/** The title of a callout that was given none. */
export function CalloutName({ name }: { name: string }) {
  const { t } = useTranslation("note");
  const known = NAMED.find((type) => type === name);
  return <span className="capitalize">{known ? t(`callout.${known}`) : name}</span>;
}
