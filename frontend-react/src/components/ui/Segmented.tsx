import clsx from "clsx";
import { useId } from "react";

interface Props<T> {
  label: string;
  value: T;
  /** Each value with its label. */
  options: Record<T & string, string>;
  onChange: (value: T) => void;
  className?: string;
}

/** A choice of two or three, all in view. Native radios give it its keyboard. */
export function Segmented<T extends string>({ label, value, options, onChange, className }: Props<T>) {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={label}
      className={clsx("flex w-fit shrink-0 rounded-lg bg-subtle p-0.5", className)}
    >
      {(Object.keys(options) as T[]).map((option) => (
        <label
          key={option}
          className="relative flex h-7 items-center rounded-md px-3 whitespace-nowrap text-muted outline-accent has-checked:bg-surface has-checked:text-ink has-checked:shadow-card has-focus-visible:outline-2"
        >
          <input
            type="radio"
            name={name}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {options[option]}
        </label>
      ))}
    </div>
  );
}
