import type { UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, FileQuestion, LoaderCircle, type LucideIcon, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

import { hasStatus } from "@/lib/api/client";

import { Button } from "./Button";

export function Loading({ children }: { children?: ReactNode }) {
  const { t } = useTranslation();
  return (
    <div
      role="status"
      className="flex flex-1 animate-appear-late flex-wrap content-center items-center justify-center gap-2 p-8 text-muted"
    >
      <LoaderCircle className="animate-spin" />
      {children ?? t("loading")}
    </div>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  hint?: string;
  /** What to do next. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, hint, children }: EmptyProps) {
  return (
    <div className="mx-auto flex max-w-lg flex-col items-center px-4 py-12 text-center">
      <div className="mb-4 rounded-xl bg-subtle p-3 text-muted">
        <Icon className="size-5" />
      </div>
      <p className="text-base font-semibold">{title}</p>
      {hint && <p className="mt-1.5 leading-relaxed text-muted">{hint}</p>}
      {children && <div className="mt-5 flex flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}

function ErrorState({ error, onRetry }: { error: Error; onRetry: () => unknown }) {
  const { t } = useTranslation();
  const isMissing = hasStatus(error, 404);
  return (
    <div role="alert">
      <EmptyState
        icon={isMissing ? FileQuestion : CircleAlert}
        title={t(isMissing ? "missing" : "loadFailed")}
        hint={error.message}
      >
        {!isMissing && (
          <Button icon={RotateCw} onClick={() => void onRetry()}>
            {t("retry")}
          </Button>
        )}
      </EmptyState>
    </div>
  );
}

interface LoadedProps<T> {
  query: Pick<UseQueryResult<T>, "data" | "error"> & { refetch: () => unknown };
  /** Shown in place of the error after a 404. */
  missing?: ReactNode;
  children: (data: T) => ReactNode;
}

/** A query's loading and error states. Data already on the page stays when a refresh fails, unless it is gone. */
export function Loaded<T>({ query, missing, children }: LoadedProps<T>) {
  const isMissing = hasStatus(query.error, 404);
  if (isMissing && missing) return missing;
  if (query.data !== undefined && !isMissing) return children(query.data);
  return query.error ? <ErrorState error={query.error} onRetry={query.refetch} /> : <Loading />;
}

export function LoadMore({ query, children }: { query: UseInfiniteQueryResult; children?: ReactNode }) {
  const { t } = useTranslation();
  if (!query.hasNextPage) return null;
  return (
    <div className="flex justify-center p-2">
      <Button variant="ghost" busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
        {query.isFetchNextPageError ? t("retry") : (children ?? t("showMore"))}
      </Button>
    </div>
  );
}
