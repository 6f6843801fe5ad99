import { useTranslation } from "react-i18next";

import { RATING_COLOURS, type RatingName } from "../ratings";
import { Key } from "./Key";
import { useKeys } from "./useKeys";

export interface Reply {
  name: RatingName;
  label: string;
  /** When the card comes back after it. */
  outcome: string;
}

interface Props {
  replies: Reply[];
  isBusy: boolean;
  /** With the reply's number, from 1, which is also its key. */
  onReply: (number: number) => void;
}

export function Replies({ replies, isBusy, onReply }: Props) {
  const { t } = useTranslation("study");
  useKeys(Object.fromEntries(replies.map((_, index) => [index + 1, !isBusy && (() => onReply(index + 1))])));
  return (
    <div role="group" aria-label={t("howWell")} className="grid auto-cols-fr grid-flow-col gap-2">
      {replies.map(({ name, label, outcome }, index) => (
        <button
          key={name}
          type="button"
          disabled={isBusy}
          aria-keyshortcuts={String(index + 1)}
          className="relative flex h-15 touch-manipulation flex-col items-center justify-center rounded-xl border bg-raised shadow-card transition hover:border-line-strong active:bg-subtle disabled:opacity-70"
          // The second half of a double tap on "Show the answer" would land here.
          onClick={(event) => event.detail < 2 && onReply(index + 1)}
        >
          <span className="flex items-center gap-1.5 text-[0.9375rem] font-medium">
            <span className="size-1.5 rounded-full" style={{ background: RATING_COLOURS[name] }} />
            {label}
          </span>{" "}
          <span className="text-xs text-muted tabular-nums">{outcome}</span>
          <Key className="absolute top-2 right-2 text-muted">{String(index + 1)}</Key>
        </button>
      ))}
    </div>
  );
}
