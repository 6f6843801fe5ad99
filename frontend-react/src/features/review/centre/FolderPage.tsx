import { useQuery } from "@tanstack/react-query";
import { ArrowLeft, FolderOpen } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Navigate } from "react-router";

import { ButtonLink } from "@/components/ui/Button";
import { PageBody } from "@/components/ui/PageBody";
import { PageHeader } from "@/components/ui/PageHeader";
import { EmptyState, Loaded } from "@/components/ui/states";
import { useRouteId } from "@/lib/useRouteId";

import { folderQuery, overviewQuery } from "../api";
import { Decks } from "./Decks";
import { FolderMenu } from "./FolderMenu";
import { WayOut } from "./Folders";
import { Today } from "./Today";

export function FolderPage() {
  const { t } = useTranslation(["centre", "review"]);
  const folderId = useRouteId();
  const { data: folder } = useQuery(folderQuery(folderId));
  const overview = useQuery(overviewQuery({ folderId }));
  const empty = <EmptyState icon={FolderOpen} title={t("emptyFolder")} hint={t("emptyFolderHint")} />;
  return (
    <>
      <PageHeader
        title={folder?.name ?? t("review:folder")}
        lead={<ButtonLink to="/review" icon={ArrowLeft} label={t("review:back")} />}
      >
        {folder && <FolderMenu folder={folder} />}
      </PageHeader>
      <PageBody>
        <Loaded query={overview} missing={<Navigate to="/review" replace />}>
          {(loaded) =>
            loaded.deckCount === 0 ? (
              empty
            ) : (
              <>
                <Today scope={{ folderId }} overview={loaded} />
                <Decks key={folderId} folderId={folderId} targets={<WayOut />} empty={empty} />
              </>
            )
          }
        </Loaded>
      </PageBody>
    </>
  );
}
