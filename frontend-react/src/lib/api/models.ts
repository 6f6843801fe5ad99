/** What any user may know about the models. Changing them belongs to the settings feature. */
import { queryOptions } from "@tanstack/react-query";

import { api, unwrap } from "./client";

const POLL_MS = 15_000;

export const modelStatusQuery = queryOptions({
  queryKey: ["models", "status"],
  queryFn: () => unwrap(api.GET("/api/models/status")),
  // Background work spends the budget, and an admin elsewhere may change the models.
  refetchInterval: POLL_MS,
});
