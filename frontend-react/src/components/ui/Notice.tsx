import clsx from "clsx";
import { CircleAlert, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const TONES = {
  info: { Icon: Info, colours: "bg-subtle text-muted" },
  warning: { Icon: TriangleAlert, colours: "bg-warning-soft text-warning" },
  danger: { Icon: CircleAlert, colours: "bg-danger-soft text-danger" },
};

interface Props {
  tone?: keyof typeof TONES;
  /** The way forward. */
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = "info", action, className, children }: Props) {
  const { Icon, colours } = TONES[tone];
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className={clsx("flex flex-wrap items-center gap-x-3 gap-y-2 rounded-lg px-3 py-2", colours, className)}
    >
      <div className="flex min-w-0 flex-1 basis-52 gap-2">
        <Icon className="mt-0.5" />
        <div className="min-w-0 flex-1">{children}</div>
      </div>
      {action}
    </div>
  );
}
