import { useInfiniteQuery } from "@tanstack/react-query";
import { ArrowUp, ArrowUpToLine, LoaderCircle, Pause, Play, X } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";

import { Button } from "@/components/ui/Button";
import { Section } from "@/components/ui/Section";
import { Loaded, LoadMore } from "@/components/ui/states";
import { useAction } from "@/lib/useAction";
import { deckUrl } from "@/lib/urls";

import { BUSY_POLL_MS } from "../api";
import { formatTokens } from "../format";
import type { Line, Run } from "../types";
import { moveToFront, pauseLine, queueQuery, stopRun } from "./api";
import { Stage } from "./Stage";

/** `ahead` are the waiting decks before it. */
function QueuedRun({ queued, ahead }: { queued: Run; ahead: string[] }) {
  const { t } = useTranslation("generation");
  const { run } = useAction();
  const { materialId: id, title: name, state } = queued;
  const moveTo = (order: string[]) => () => run(() => moveToFront(order));
  return (
    <li className="flex min-h-14 items-center gap-0.5 py-2 pr-2 pl-4">
      <div className="min-w-0 flex-1">
        <Link to={deckUrl(id)} className="block truncate font-medium hover:underline">
          {name}
        </Link>
        <p className="flex items-center gap-1.5 text-xs text-muted">
          {state === "RUNNING" && <LoaderCircle className="size-3 animate-spin text-accent" />}
          <span>
            <Stage run={queued} /> · {t("tokens", { tokens: formatTokens(queued.estimatedTokens) })}
          </span>
        </p>
      </div>
      {state === "WAITING" && ahead.length > 0 && (
        <>
          <Button icon={ArrowUpToLine} label={t("toFront", { name })} onClick={moveTo([id])} />
          <Button icon={ArrowUp} label={t("up", { name })} onClick={moveTo([...ahead.slice(0, -1), id])} />
        </>
      )}
      <Button icon={X} label={t("remove", { name })} onClick={() => run(() => stopRun(id))} />
    </li>
  );
}

export function Queue({ line }: { line: Line }) {
  const { t } = useTranslation("generation");
  const query = useInfiniteQuery({ ...queueQuery, refetchInterval: line.queuedCount > 0 && BUSY_POLL_MS });
  const { run, isPending } = useAction();
  const waiting = (runs: Run[]) => runs.flatMap((one) => (one.state === "WAITING" ? [one.materialId] : []));
  return (
    <Section title={t("line")}>
      <div className="-mt-2 flex items-center gap-3">
        <p role="status" className="flex-1 text-muted">
          {t("lineSize", { count: line.queuedCount, tokens: formatTokens(line.queuedTokens) })}{" "}
          {line.isPaused && t("pausedHint")}
        </p>
        <Button
          icon={line.isPaused ? Play : Pause}
          busy={isPending}
          onClick={() => run(() => pauseLine(!line.isPaused))}
        >
          {t(line.isPaused ? "resume" : "pause")}
        </Button>
      </div>
      <Loaded query={query}>
        {(runs) =>
          runs.length > 0 && (
            <ol aria-label={t("line")} className="rows">
              {runs.map((queued, index) => (
                <QueuedRun key={queued.materialId} queued={queued} ahead={waiting(runs.slice(0, index))} />
              ))}
            </ol>
          )
        }
      </Loaded>
      <LoadMore query={query} />
    </Section>
  );
}
