import { useInfiniteQuery } from "@tanstack/react-query";
import { ChevronRight, CircleCheck } from "lucide-react";
import { useTranslation } from "react-i18next";

import { Badge } from "@/components/ui/Badge";
import { EmptyState, Loaded, LoadMore } from "@/components/ui/states";
import { When } from "@/components/ui/When";
import { api, unwrap } from "@/lib/api/client";
import { pagedQuery } from "@/lib/api/queries";
import { formatDateTime } from "@/lib/format";

const errorsQuery = pagedQuery(["errors"], (cursor) =>
  unwrap(api.GET("/api/logs/errors", { params: { query: { cursor } } })),
);

export function ErrorLog() {
  const { t } = useTranslation("settings");
  const errors = useInfiniteQuery(errorsQuery);
  return (
    <Loaded query={errors}>
      {(loaded) =>
        loaded.length === 0 ? (
          <EmptyState icon={CircleCheck} title={t("noErrors")} hint={t("noErrorsHint")} />
        ) : (
          <>
            <div className="rows">
              {loaded.map((error) => (
                <details key={error.id} className="group">
                  <summary className="flex items-center gap-2 px-3 py-2.5">
                    <ChevronRight className="text-muted group-open:rotate-90" />
                    <span className="min-w-0 flex-1 font-medium not-group-open:truncate">
                      {error.message}
                    </span>
                    {error.count > 1 && <Badge tone="warning">{t("times", { count: error.count })}</Badge>}
                    <When time={error.lastSeenAt} />
                  </summary>
                  <div className="flex flex-col gap-2 px-4 pb-4 text-xs text-muted">
                    {[
                      t(`source.${error.source}`),
                      error.account,
                      error.location,
                      t("firstSeen", { time: formatDateTime(error.firstSeenAt) }),
                    ]
                      .filter(Boolean)
                      .join(" · ")}
                    {error.stack && (
                      <pre tabIndex={0} className="max-h-80 overflow-auto rounded-lg bg-canvas p-3">
                        {error.stack}
                      </pre>
                    )}
                  </div>
                </details>
              ))}
            </div>
            <LoadMore query={errors} />
          </>
        )
      }
    </Loaded>
  );
}
