import { useInfiniteQuery } from "@tanstack/react-query";
import { History } from "lucide-react";
import { useTranslation } from "react-i18next";

import { EmptyState, Loaded, LoadMore } from "@/components/ui/states";
import { When } from "@/components/ui/When";
import { api, unwrap } from "@/lib/api/client";
import { pagedQuery } from "@/lib/api/queries";

const eventsQuery = pagedQuery(["events"], (cursor) =>
  unwrap(api.GET("/api/logs/events", { params: { query: { cursor } } })),
);

export function EventLog() {
  const { t } = useTranslation("settings");
  const events = useInfiniteQuery(eventsQuery);
  // A script may log any name. One that we have no words for is shown as it is.
  const names: Record<string, string> = t("eventNames", { returnObjects: true });
  return (
    <Loaded query={events}>
      {(loaded) =>
        loaded.length === 0 ? (
          <EmptyState icon={History} title={t("noEvents")} hint={t("noEventsHint")} />
        ) : (
          <>
            <ul className="rows">
              {loaded.map((event) => (
                <li key={event.id} className="flex items-baseline gap-3 px-4 py-2.5">
                  <p className="min-w-0 flex-1">
                    <span className="mr-2 font-medium">
                      {Object.hasOwn(names, event.name) ? names[event.name] : event.name}
                    </span>
                    <span className="text-muted">{event.detail}</span>
                  </p>
                  <span className="max-w-28 truncate text-xs text-muted">{event.account}</span>
                  <When time={event.createdAt} />
                </li>
              ))}
            </ul>
            <LoadMore query={events} />
          </>
        )
      }
    </Loaded>
  );
}
