import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { FolderOpen } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router";

import { ButtonLink } from "@/components/ui/Button";
import { EmptyState, Loaded, LoadMore } from "@/components/ui/states";
import { foldersQuery, materialsQuery, overviewQuery } from "@/lib/api/library";
import type { Folder, Material } from "@/lib/api/types";

import { readFilter } from "./filter";
import { FolderRow, MaterialRow } from "./rows";
import { SelectionBar } from "./SelectionBar";
import { Toolbar } from "./Toolbar";
import { subfolders } from "./tree";

function Listing({
  folders,
  materials,
  isFlat,
}: {
  folders: Folder[];
  materials: Material[];
  isFlat: boolean;
}) {
  const [ids, setIds] = useState<string[]>([]);
  // Only what is in view counts, so that an action never reaches a material that a filter has hidden.
  const selected = materials.filter(({ id }) => ids.includes(id));
  const toggle = (id: string) =>
    setIds(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
  return (
    <>
      <ul className="rows">
        {folders.map((folder) => (
          <FolderRow key={folder.path} folder={folder} />
        ))}
        {materials.map((material) => (
          <MaterialRow
            key={material.id}
            material={material}
            showsFolder={isFlat}
            isSelected={ids.includes(material.id)}
            onToggle={() => toggle(material.id)}
          />
        ))}
      </ul>
      {selected.length > 0 && <SelectionBar listed={materials} selected={selected} onSelect={setIds} />}
    </>
  );
}

export function FolderPage() {
  const { t } = useTranslation("library");
  const { filter, isFlat } = readFilter(useSearchParams()[0]);
  const { data: overview, dataUpdatedAt: polledAt } = useQuery(overviewQuery);
  const { data: allFolders = [] } = useQuery(foldersQuery);
  const materials = useInfiniteQuery({ ...materialsQuery(filter), placeholderData: keepPreviousData });

  // The overview is polled quickly while there is work and slowly otherwise. The list keeps its pace.
  const { refetch } = materials;
  useEffect(() => void refetch({ cancelRefetch: false }), [polledAt, refetch]);

  if (!overview?.materialCount) return null;
  const folders = isFlat ? [] : subfolders(allFolders, filter.folder ?? "");
  return (
    <div className="flex flex-col gap-3">
      <Toolbar filter={filter} overview={overview} />
      <Loaded query={materials}>
        {(listed) =>
          listed.length + folders.length > 0 ? (
            <Listing key={filter.folder} folders={folders} materials={listed} isFlat={isFlat} />
          ) : (
            <EmptyState icon={FolderOpen} title={t(isFlat || filter.kind ? "noMatch" : "emptyFolder")}>
              <ButtonLink to="/library">{t("showAll")}</ButtonLink>
            </EmptyState>
          )
        }
      </Loaded>
      <LoadMore query={materials} />
    </div>
  );
}
