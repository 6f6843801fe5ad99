import { useParams } from "react-router";

/** The `:id` of the current route. */
export function useRouteId(): string {
  return useParams().id ?? "";
}
