import type { ReactNode } from "react";

/** A titled part of a long page. */
export function Section({ title, hint, children }: { title: string; hint?: string; children?: ReactNode }) {
  return (
    <section className="flex flex-col gap-3">
      <div>
        <h2 className="font-semibold">{title}</h2>
        {hint && <p className="mt-0.5 text-muted">{hint}</p>}
      </div>
      {children}
    </section>
  );
}
