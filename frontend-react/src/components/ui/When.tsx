import { formatDateTime, formatWhen } from "@/lib/format";

export function When({ time, className }: { time: string; className?: string }) {
  return (
    <time dateTime={time} title={formatDateTime(time)} className={className ?? "shrink-0 text-xs text-muted"}>
      {formatWhen(time)}
    </time>
  );
}
