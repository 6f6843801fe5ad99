import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { FolderPlus, Hand, Plus } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { Button } from "@/components/ui/Button";
import { Field } from "@/components/ui/Form";
import { FormDialog } from "@/components/ui/FormDialog";
import { LoadMore } from "@/components/ui/states";
import { useDraft } from "@/lib/drafts";
import { useRouteId } from "@/lib/useRouteId";

import { createFolder, foldersQuery, taskQuery } from "../api";
import { useNewConversation } from "../useNewConversation";
import { FolderRow } from "./FolderRow";
import { Rows } from "./Rows";
import { useWaitingCount } from "./WaitingCount";

function NewFolder() {
  const { t } = useTranslation(["agent", "common"]);
  const [isNaming, setIsNaming] = useState(false);
  return (
    <>
      <Button icon={FolderPlus} label={t("folders.new")} onClick={() => setIsNaming(true)} />
      {isNaming && (
        <FormDialog
          title={t("folders.new")}
          submitLabel={t("folders.create")}
          onSubmit={(field) => createFolder(field("name").trim())}
          onClose={() => setIsNaming(false)}
        >
          <Field
            label={t("common:name")}
            name="name"
            required
            pattern=".*\S.*"
            maxLength={300}
            autoComplete="off"
          />
        </FormDialog>
      )}
    </>
  );
}

function Folders() {
  const folders = useInfiniteQuery(foldersQuery);
  const id = useRouteId();
  const { data: current } = useQuery({ ...taskQuery(id), enabled: id !== "" });
  if (!folders.data?.length) return null;
  return (
    <>
      <ul className="flex flex-col gap-0.5">
        {folders.data.map((folder) => (
          <FolderRow key={folder.id} folder={folder} holdsCurrent={folder.id === current?.folderId} />
        ))}
      </ul>
      <LoadMore query={folders} />
    </>
  );
}

export function ConversationList() {
  const { t } = useTranslation("agent");
  const { open, isOpening } = useNewConversation();
  const [typed, setTyped] = useDraft("agent.search");
  const number = useWaitingCount();
  const [onlyWaiting, setOnlyWaiting] = useState(false);
  if (onlyWaiting && !number) setOnlyWaiting(false);
  const q = typed.trim();
  return (
    <nav aria-label={t("conversations")} className="flex flex-col gap-0.5">
      <div className="sidebar-heading">
        <span className="flex-1">{t("conversations")}</span>
        {number && (
          <Button
            icon={Hand}
            label={t("onlyWaiting")}
            aria-pressed={onlyWaiting}
            className={clsx("text-warning!", onlyWaiting && "bg-warning-soft!")}
            onClick={() => setOnlyWaiting(!onlyWaiting)}
          />
        )}
        <NewFolder />
        <Button icon={Plus} label={t("newConversation")} busy={isOpening} onClick={open} />
      </div>
      <input
        type="search"
        aria-label={t("search")}
        placeholder={t("search")}
        maxLength={300}
        className="field mb-1.5 min-h-8 border-line px-2.5 py-0"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {!q && !onlyWaiting && <Folders />}
      <Rows
        filter={q || onlyWaiting ? { q, isWaiting: onlyWaiting || undefined } : { isUnfiled: true }}
        empty={t(q ? "noMatch" : "noConversations")}
      />
    </nav>
  );
}
