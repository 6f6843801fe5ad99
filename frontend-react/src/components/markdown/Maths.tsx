import { lazy, Suspense } from "react";

const Formula = lazy(() => import("./Formula"));

export function Maths({ value, isDisplay = false }: { value: string; isDisplay?: boolean }) {
  return (
    <Suspense fallback={<code>{value}</code>}>
      <Formula value={value} isDisplay={isDisplay} />
    </Suspense>
  );
}
