import * as Radix from "@radix-ui/react-dropdown-menu";
import clsx from "clsx";
import { Ellipsis, type LucideIcon } from "lucide-react";
import { useRef } from "react";

import { Button } from "./Button";

export interface MenuItem {
  label: string;
  icon: LucideIcon;
  danger?: boolean;
  onSelect: () => void;
}

interface Props {
  label: string;
  items: MenuItem[];
  /** Makes it a page's main action, which shows its label. Otherwise it is three dots. */
  icon?: LucideIcon;
  variant?: "primary" | "secondary";
  className?: string;
}

export function Menu({ label, items, icon, variant = "primary", className }: Props) {
  // An item runs after the menu has closed, so that a dialog it opens can hand focus back to the button.
  const chosen = useRef<MenuItem>(undefined);
  function runChosen() {
    chosen.current?.onSelect();
    chosen.current = undefined;
  }
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>
        {icon ? (
          <Button variant={variant} icon={icon}>
            {label}
          </Button>
        ) : (
          <Button icon={Ellipsis} label={label} className={className} />
        )}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          align="end"
          sideOffset={4}
          collisionPadding={8}
          className="floating min-w-44 p-1 outline-none"
          onCloseAutoFocus={runChosen}
        >
          {items.map((item) => (
            <Radix.Item
              key={item.label}
              onSelect={() => (chosen.current = item)}
              className={clsx(
                "flex h-8 cursor-pointer items-center gap-2.5 rounded-lg px-2.5 outline-none data-highlighted:bg-subtle",
                item.danger && "text-danger",
              )}
            >
              <item.icon className={clsx(!item.danger && "text-muted")} />
              {item.label}
            </Radix.Item>
          ))}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
