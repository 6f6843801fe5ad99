import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { ChevronRight, Folder as FolderIcon } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useSearchParams } from "react-router";

import { foldersQuery } from "@/lib/api/library";
import type { Folder } from "@/lib/api/types";
import { isWithin, nameOf } from "@/lib/paths";
import { folderUrl } from "@/lib/urls";

import { subfolders } from "./tree";

interface Tree {
  folders: Folder[];
  current: string;
}

function Branch({ folder: { path, materialCount }, ...tree }: Tree & { folder: Folder }) {
  const { t } = useTranslation("library");
  // Until it is toggled, a branch is open when the current folder is in it.
  const [toggled, setToggled] = useState<boolean>();
  const isOpen = toggled ?? isWithin(tree.current, path);
  const hasChildren = tree.folders.some((other) => other.path.startsWith(`${path}/`));
  return (
    <li className="relative">
      {hasChildren && (
        <button
          type="button"
          aria-label={t("expand", { name: nameOf(path) })}
          aria-expanded={isOpen}
          className="absolute top-1 left-1.5 rounded-md p-1 text-muted hover:bg-line"
          onClick={() => setToggled(!isOpen)}
        >
          <ChevronRight className={clsx(isOpen && "rotate-90")} />
        </button>
      )}
      <Link
        to={folderUrl(path)}
        aria-current={path === tree.current ? "page" : undefined}
        className="nav-item"
      >
        <FolderIcon className={clsx(hasChildren && "invisible")} />
        <span className="flex-1 truncate">{nameOf(path)}</span>
        <span className="text-xs font-normal text-muted tabular-nums">{materialCount}</span>
      </Link>
      {hasChildren && isOpen && <Branches parent={path} {...tree} />}
    </li>
  );
}

function Branches({ parent, ...tree }: Tree & { parent: string }) {
  return (
    <ul className={clsx("flex flex-col gap-0.5", parent && "mt-0.5 pl-3.5")}>
      {subfolders(tree.folders, parent).map((folder) => (
        <Branch key={folder.path} folder={folder} {...tree} />
      ))}
    </ul>
  );
}

export function FolderTree() {
  const { t } = useTranslation("library");
  const current = useSearchParams()[0].get("folder") ?? "";
  const { data: folders } = useQuery(foldersQuery);
  if (!folders?.some(({ path }) => path)) return null;
  return (
    <nav aria-label={t("folders")}>
      <div className="sidebar-heading">{t("folders")}</div>
      <Branches parent="" folders={folders} current={current} />
    </nav>
  );
}
