import { QueryClientProvider } from "@tanstack/react-query";
import { render } from "@testing-library/react";
import type { ReactNode } from "react";
import { createMemoryRouter, type RouteObject, RouterProvider } from "react-router";

import { queryClient } from "@/lib/api/queries";

export function renderRoutes(routes: RouteObject[], address: string) {
  const router = createMemoryRouter(routes, { initialEntries: [address] });
  const view = render(
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} />
    </QueryClientProvider>,
  );
  return { ...view, address: () => router.state.location.pathname + router.state.location.search };
}

export function renderPage(element: ReactNode) {
  return renderRoutes([{ path: "*", element }], "/");
}
