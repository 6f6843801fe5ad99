import {
  type Active,
  type Announcements,
  DndContext,
  DragOverlay,
  type KeyboardCoordinateGetter,
  KeyboardSensor,
  type Over,
  PointerSensor,
  pointerWithin,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import { Layers } from "lucide-react";
import { type ReactNode, useState } from "react";
import { createPortal } from "react-dom";
import { useTranslation } from "react-i18next";

import { nextStop, type Target } from "./dropping";

const targetOf = (one: Active | Over) => one.data.current as Target;

const inPageOrder = (a: Node, b: Node) =>
  a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;

interface Props {
  /** The decks that travel with the one that is picked up, itself included. */
  carriedWith: (materialId: string) => string[];
  onDrop: (materialId: string, target: Target) => void;
  children: ReactNode;
}

/** Lets the decks inside it be dragged, by pointer or keyboard, onto the targets inside it. */
export function Dragging({ carriedWith, onDrop, children }: Props) {
  const { t } = useTranslation("centre");
  const [carried, setCarried] = useState<{ label: string; byKeyboard: boolean }>();
  // The keyboard names its target outright. Coordinates would miss one that is scrolled out of view.
  const [keyedTo, setKeyedTo] = useState<string>();

  const coordinateGetter: KeyboardCoordinateGetter = (event, { active, context }) => {
    const stops = context.droppableContainers
      .getEnabled()
      .flatMap(({ id, node, data }) =>
        node.current ? [{ id: String(id), node: node.current, kind: (data.current as Target).kind }] : [],
      )
      .sort((a, b) => inPageOrder(a.node, b.node));
    if (event.code.startsWith("Arrow")) event.preventDefault();
    const next = nextStop(stops, String(context.over?.id ?? active), event.code);
    stops.find(({ id }) => id === next)?.node.scrollIntoView({ block: "nearest" });
    if (next) setKeyedTo(next);
    return undefined;
  };
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: 4 } }),
    useSensor(KeyboardSensor, { coordinateGetter }),
  );
  const announcements: Announcements = {
    onDragStart: ({ active }) => t("drag.pickedUp", { name: targetOf(active).name }),
    onDragOver: ({ over }) =>
      over ? t(`drag.over.${targetOf(over).kind}`, { name: targetOf(over).name }) : undefined,
    onDragEnd: ({ over }) => t(over ? "drag.dropped" : "drag.cancelled"),
    onDragCancel: () => t("drag.cancelled"),
  };
  function end() {
    setCarried(undefined);
    setKeyedTo(undefined);
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={(found) => (keyedTo ? [{ id: keyedTo }] : pointerWithin(found))}
      accessibility={{ announcements, screenReaderInstructions: { draggable: t("drag.instructions") } }}
      onDragStart={({ active, activatorEvent }) => {
        const { length: count } = carriedWith(String(active.id));
        const label = count > 1 ? t("decks", { count }) : targetOf(active).name;
        setCarried({ label, byKeyboard: activatorEvent instanceof KeyboardEvent });
      }}
      onDragCancel={end}
      onDragEnd={({ active, over }) => {
        end();
        if (over && over.id !== active.id) onDrop(String(active.id), targetOf(over));
      }}
    >
      {children}
      {carried?.byKeyboard && (
        <p aria-hidden className="floating sticky bottom-4 z-30 mx-auto px-4 py-2">
          {t("drag.keys")}
        </p>
      )}
      {/* Outside the page, whose container would otherwise be what a fixed position counts from. */}
      {createPortal(
        <DragOverlay dropAnimation={null}>
          {carried && !carried.byKeyboard && (
            <div className="floating mt-6 flex w-fit max-w-64 cursor-grabbing items-center gap-2 px-3 py-2 font-medium">
              <Layers className="text-accent" />
              <span className="truncate">{carried.label}</span>
            </div>
          )}
        </DragOverlay>,
        document.body,
      )}
    </DndContext>
  );
}
