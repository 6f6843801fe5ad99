import * as Popover from "@radix-ui/react-popover";
import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import {
  BriefcaseBusiness,
  Check,
  ChevronDown,
  FileText,
  Folder,
  GraduationCap,
  LibraryBig,
  type LucideIcon,
} from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { Loaded } from "@/components/ui/states";
import { foldersQuery, materialsQuery } from "@/lib/api/library";
import { moveFocusWithArrows } from "@/lib/keyboard";
import { type Scope, scopeParam } from "@/lib/scope";

import { useScopeName } from "./ScopeName";

// More than this is found by typing, not by scrolling.
const MOST_FOLDERS = 30;

interface Props {
  scope: Scope;
  onChange: (scope: Scope) => void;
}

function Choices({ scope, onChange }: Props) {
  const { t } = useTranslation("asking");
  const [typed, setTyped] = useState("");
  const wanted = typed.trim().toLowerCase();
  const materials = useInfiniteQuery({
    ...materialsQuery({ q: wanted || undefined }),
    placeholderData: keepPreviousData,
  });
  const folders = (useQuery(foldersQuery).data ?? [])
    .filter(({ path }) => path && path.toLowerCase().includes(wanted))
    .slice(0, MOST_FOLDERS);

  const choice = (Icon: LucideIcon, name: string, value: Scope) => (
    <Popover.Close
      key={scopeParam(value)}
      className="nav-item w-full text-ink"
      onClick={() => onChange(value)}
    >
      <Icon className="text-muted" />
      <span className="flex-1 truncate text-left">{name}</span>
      {scopeParam(value) === scopeParam(scope) && <Check className="text-accent" />}
    </Popover.Close>
  );
  const heading = (text: string) => (
    <p className="px-2.5 pt-2.5 pb-1 text-xs font-medium text-muted">{text}</p>
  );

  return (
    <>
      <input
        aria-label={t("scope.find")}
        placeholder={t("scope.find")}
        className="h-10 shrink-0 border-b px-3.5 outline-none max-sm:text-base"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <div className="overflow-y-auto p-1">
        {!wanted && [
          choice(LibraryBig, t("scope.all"), null),
          choice(GraduationCap, t("scope.STUDY"), { kind: "STUDY" }),
          choice(BriefcaseBusiness, t("scope.WORK"), { kind: "WORK" }),
        ]}
        {folders.length > 0 && heading(t("scope.folders"))}
        {folders.map(({ path }) => choice(Folder, path, { folder: path }))}
        <Loaded query={materials}>
          {(found) => (
            <>
              {found.length > 0 && heading(t("scope.materials"))}
              {found.map(({ id, title }) => choice(FileText, title, { materialIds: [id] }))}
              {wanted && found.length + folders.length === 0 && (
                <p className="p-2.5 text-muted">{t("scope.nothing")}</p>
              )}
            </>
          )}
        </Loaded>
      </div>
    </>
  );
}

export function ScopePicker({ scope, onChange }: Props) {
  const { t } = useTranslation("asking");
  const name = useScopeName(scope);
  const Icon = scope?.materialIds ? FileText : scope?.folder ? Folder : LibraryBig;
  return (
    <Popover.Root>
      <Popover.Trigger
        aria-label={t("scope.label", { scope: name })}
        className={clsx(
          "nav-item mr-auto gap-1.5 px-2 text-[0.8125rem]",
          scope && "bg-accent-soft text-accent",
        )}
      >
        <Icon />
        <span className="max-w-60 truncate">{name}</span>
        <ChevronDown className="size-3.5" />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label={t("scope.choose")}
          align="start"
          sideOffset={6}
          collisionPadding={12}
          className="floating flex max-h-[min(24rem,var(--radix-popover-content-available-height))] w-80 flex-col"
          onKeyDown={moveFocusWithArrows}
        >
          <Choices scope={scope} onChange={onChange} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
