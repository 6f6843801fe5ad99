/** A few numbers in a row, each above its name. */
export function Figures({ figures }: { figures: [name: string, value: string][] }) {
  return (
    <dl className="grid w-full auto-cols-fr grid-flow-col divide-x rounded-xl border bg-surface py-4">
      {figures.map(([name, value]) => (
        <div key={name} className="flex flex-col-reverse justify-end gap-0.5 px-2 text-center">
          <dt className="text-xs text-muted">{name}</dt>
          <dd className="text-lg font-semibold tabular-nums @xl:text-2xl">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
