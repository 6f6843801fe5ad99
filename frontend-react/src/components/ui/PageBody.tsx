import clsx from "clsx";
import type { ReactNode } from "react";

/** The part of a page that scrolls: one centred column. */
export function PageBody({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <div className="relative flex min-h-0 flex-1 flex-col overflow-y-auto">
      <div className={clsx("mx-auto flex w-full flex-col gap-5 p-4 @xl:p-8", className ?? "max-w-4xl")}>
        {children}
      </div>
    </div>
  );
}
