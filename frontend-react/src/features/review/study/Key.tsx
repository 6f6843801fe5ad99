import clsx from "clsx";

/** A key that does the same as its button. A touch screen has no use for it. */
export function Key({ className, children }: { className?: string; children: string }) {
  return (
    <kbd
      aria-hidden
      className={clsx(
        "rounded border border-current/25 px-1 font-sans text-[0.6875rem] leading-4 font-normal @max-xl:hidden pointer-coarse:hidden",
        className,
      )}
    >
      {children}
    </kbd>
  );
}
