import clsx from "clsx";

interface Props {
  label: string;
  done: number;
  total: number;
  className?: string;
}

/** Only for work that is counted. With nothing to count, it shows nothing. */
export function ProgressBar({ label, done, total, className }: Props) {
  if (total <= 0) return null;
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={done}
      aria-valuemax={total}
      className={clsx("h-1 overflow-hidden rounded-full bg-line", className)}
    >
      <div className="h-full bg-accent transition-[width]" style={{ width: `${(100 * done) / total}%` }} />
    </div>
  );
}
