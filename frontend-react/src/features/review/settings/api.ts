import { queryOptions } from "@tanstack/react-query";
import { useEffect } from "react";

import { api, unwrap } from "@/lib/api/client";

import { change } from "../api";
import type { ReviewSettings } from "../types";

export const settingsQuery = queryOptions({
  queryKey: ["review", "settings"],
  queryFn: () => unwrap(api.GET("/api/reviews/settings")),
});

export function saveSettings(body: Partial<ReviewSettings>) {
  return change(api.PUT("/api/reviews/settings", { body }));
}

export const browserTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Sets the time zone once, when the server has none. A journey or another device does not move it. */
export function useBrowserTimeZone(saved: string | null | undefined) {
  useEffect(() => {
    // If it is refused, days stay in UTC and the settings page still offers the choice.
    if (saved === null) saveSettings({ timeZone: browserTimeZone() }).catch(() => undefined);
  }, [saved]);
}
