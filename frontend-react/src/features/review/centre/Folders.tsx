import { useDroppable } from "@dnd-kit/core";
import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Folder, FolderOutput, FolderPlus } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";

import { Loaded } from "@/components/ui/states";

import { foldersQuery } from "../api";
import { homeUrl } from "../scope";
import type { ReviewFolder } from "../types";
import { NewFolderDialog } from "./dialogs";
import type { Target } from "./dropping";
import { FolderMenu } from "./FolderMenu";

const TILE = "group relative flex min-h-14 min-w-0 items-center gap-3 rounded-xl border pl-4";
const IS_OVER = "border-accent bg-accent-soft ring-1 ring-accent";

function FolderTile({ folder }: { folder: ReviewFolder }) {
  const { t } = useTranslation("centre");
  const { id, name, deckCount, dueCount } = folder;
  const data: Target = { kind: "folder", folderId: id, name };
  const { setNodeRef, isOver } = useDroppable({ id, data });
  return (
    <li ref={setNodeRef} className={clsx(TILE, "pr-2", isOver ? IS_OVER : "hover:bg-canvas")}>
      <Folder className="size-5 fill-accent-soft text-accent" />
      <div className="min-w-0 flex-1">
        <Link
          to={homeUrl({ folderId: id })}
          className="block truncate font-medium after:absolute after:inset-0"
        >
          {name}
        </Link>
        <p className="truncate text-xs text-muted">
          {t("decks", { count: deckCount })}
          {dueCount > 0 && " · "}
          {dueCount > 0 && <span className="font-medium text-accent">{t("due", { count: dueCount })}</span>}
        </p>
      </div>
      <FolderMenu folder={folder} className="row-action relative" />
    </li>
  );
}

export function Folders() {
  const { t } = useTranslation(["centre", "review"]);
  const [isCreating, setIsCreating] = useState(false);
  return (
    <Loaded query={useQuery(foldersQuery)}>
      {(folders) => (
        <ul aria-label={t("review:folders")} className="grid gap-2 @md:grid-cols-2 @3xl:grid-cols-3">
          {folders.map((folder) => (
            <FolderTile key={folder.id} folder={folder} />
          ))}
          <li>
            <button
              type="button"
              className={clsx(
                TILE,
                "size-full border-dashed text-muted hover:bg-canvas hover:text-ink @max-md:min-h-10",
              )}
              onClick={() => setIsCreating(true)}
            >
              <FolderPlus className="size-5" />
              {t("newFolder")}
            </button>
            {isCreating && <NewFolderDialog onClose={() => setIsCreating(false)} />}
          </li>
        </ul>
      )}
    </Loaded>
  );
}

/** Inside a folder, the place to drop a deck that should leave it. */
export function WayOut() {
  const { t } = useTranslation("centre");
  const data: Target = { kind: "folder", folderId: null, name: t("mainPage") };
  const { setNodeRef, isOver } = useDroppable({ id: "main-page", data });
  return (
    <p
      ref={setNodeRef}
      className={clsx(TILE, "min-h-11! py-2 pr-4 text-muted", isOver ? IS_OVER : "border-dashed")}
    >
      <FolderOutput />
      {t("wayOut")}
    </p>
  );
}
