import { useDraggable, useDroppable } from "@dnd-kit/core";
import clsx from "clsx";
import { GripVertical, Play } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";

import { Badge } from "@/components/ui/Badge";
import { ButtonLink } from "@/components/ui/Button";
import { Menu, type MenuItem } from "@/components/ui/Menu";
import { deckUrl } from "@/lib/urls";

import { Tick } from "../controls";
import { Counts } from "../Counts";
import type { Selection } from "../hooks";
import { scopedUrl } from "../scope";
import type { DueGroup } from "../types";
import { DeckStanding, Remedy } from "./DeckStanding";
import type { Target } from "./dropping";

interface Props {
  group: DueGroup;
  /** Given when the deck was found outside the list's own place. */
  folderName?: string;
  selection: Selection;
  /** Whether another deck may be dropped in its place. */
  isOrderable: boolean;
  actions: MenuItem[];
}

export function DeckRow({ group, folderName, selection, isOrderable, actions }: Props) {
  const { t } = useTranslation(["centre", "common"]);
  const { materialId, title: name } = group;
  const data: Target = { kind: "deck", materialId, name };
  const { attributes, listeners, isDragging, setNodeRef, setActivatorNodeRef } = useDraggable({
    id: materialId,
    data,
    attributes: { roleDescription: t("drag.role") },
  });
  const { isOver, setNodeRef: setPlaceRef } = useDroppable({ id: materialId, data, disabled: !isOrderable });
  return (
    <li
      ref={setPlaceRef}
      className={clsx(isOver && !isDragging && "bg-accent-soft", isDragging && "bg-subtle")}
    >
      <div
        ref={setNodeRef}
        className={clsx(
          "group relative flex min-h-15 items-center gap-3 py-2 pr-2 pl-1",
          !isOver && "hover:bg-canvas",
        )}
      >
        <button
          ref={setActivatorNodeRef}
          type="button"
          aria-label={t("drag.handle", { name })}
          className="row-action relative z-20 -mr-2 flex h-10 w-6 shrink-0 cursor-grab! touch-none items-center justify-center rounded-md text-muted"
          {...attributes}
          {...listeners}
        >
          <GripVertical />
        </button>
        <Tick id={materialId} name={name} selection={selection} />
        <div className="min-w-0 flex-1">
          <div className="flex items-center gap-2">
            {/* The link covers its row. What else can be clicked is `relative`, and so lies above it. */}
            <Link to={deckUrl(materialId)} className="truncate font-medium after:absolute after:inset-0">
              {name}
            </Link>
            {folderName && <Badge>{folderName}</Badge>}
          </div>
          <DeckStanding group={group} />
          <Counts counts={group} className="text-xs @2xl:hidden" />
          <Remedy group={group} className="relative mt-1.5 @xl:hidden" />
        </div>
        <Remedy group={group} className="relative @max-xl:hidden" />
        <Counts counts={group} className="shrink-0 text-xs @max-2xl:hidden" />
        <div className="relative flex">
          {group.dueCount > 0 && (
            <ButtonLink to={scopedUrl("study", { materialId })} icon={Play} label={t("study", { name })} />
          )}
          <Menu label={t("common:actionsFor", { name })} items={actions} />
        </div>
      </div>
    </li>
  );
}
