import { TriangleAlert } from "lucide-react";

/** What the checks found wrong. */
export function Findings({ findings }: { findings: string[] }) {
  if (findings.length === 0) return null;
  return (
    <ul className="flex flex-col gap-1 text-[0.8125rem] text-warning">
      {findings.map((finding, index) => (
        <li key={index} className="flex gap-2">
          <TriangleAlert className="mt-0.75 size-3.5" />
          <span className="min-w-0">{finding}</span>
        </li>
      ))}
    </ul>
  );
}
