import * as Radix from "@radix-ui/react-dialog";
import clsx from "clsx";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";

import { isComposing } from "@/lib/keyboard";

import { Button } from "./Button";

const CENTRED = "floating inset-x-3 top-[8dvh] mx-auto max-h-[84dvh] p-5";
const SHAPES = {
  small: `${CENTRED} max-w-md`,
  large: `${CENTRED} max-w-xl`,
  drawer: "inset-y-0 left-0 z-50 w-72 max-w-[85vw] animate-appear bg-canvas p-3 shadow-float",
};

export interface DialogProps {
  title: string;
  description?: string;
  shape?: keyof typeof SHAPES;
  onClose: () => void;
  children?: ReactNode;
}

/** Open for as long as it is mounted, so that its fields start afresh each time. */
export function Dialog({ title, description, shape = "small", onClose, children }: DialogProps) {
  const { t } = useTranslation();
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 animate-appear bg-scrim" />
        <Radix.Content
          {...(description ? {} : { "aria-describedby": undefined })}
          className={clsx("fixed flex flex-col gap-4 overflow-y-auto outline-none", SHAPES[shape])}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          onEscapeKeyDown={(event) => isComposing(event) && event.preventDefault()}
          // A stray click must not throw away a half-filled form.
          onInteractOutside={(event) => shape !== "drawer" && event.preventDefault()}
        >
          <div className={clsx(shape === "drawer" && "px-2.5 pt-1.5")}>
            <Radix.Title className="pr-8 text-base font-semibold">{title}</Radix.Title>
            {description && (
              <Radix.Description className="mt-1.5 text-muted">{description}</Radix.Description>
            )}
          </div>
          {children}
          <Button icon={X} label={t("close")} className="absolute top-3.5 right-3.5" onClick={onClose} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
