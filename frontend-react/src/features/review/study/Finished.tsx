import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";

import { ButtonLink } from "@/components/ui/Button";
import { formatCount, formatShare } from "@/lib/format";

import { overviewQuery } from "../api";
import { Figures } from "../Figures";
import { formatDuration } from "../format";
import { homeUrl, type StudyScope, scopedUrl } from "../scope";
import { WhatIsNext } from "../WhatIsNext";
import { Ending } from "./Frame";
import type { Rated } from "./useSession";

// As the server counts it: beyond this, the user had walked away.
const LONGEST_MS = 600_000;

function Tally({ rated }: { rated: Rated[] }) {
  const { t } = useTranslation("study");
  const cards = new Set(rated.map(({ cardId }) => cardId));
  const forgotten = new Set(rated.filter(({ rating }) => rating === 1).map(({ cardId }) => cardId));
  const ms = rated.reduce((sum, { durationMs }) => sum + Math.min(durationMs, LONGEST_MS), 0);
  return (
    <Figures
      figures={[
        [t("tally.cards"), formatCount(cards.size)],
        [t("tally.recalled"), formatShare(1 - forgotten.size / cards.size)],
        [t("tally.time"), formatDuration(ms)],
      ]}
    />
  );
}

export function Finished({ scope, rated }: { scope: StudyScope; rated: Rated[] }) {
  const { t } = useTranslation(["study", "review"]);
  const { materialId, folderId, includesFolders } = scope;
  const { data: overview } = useQuery(overviewQuery({ materialId, folderId, includesFolders }));
  const everywhere = useQuery(overviewQuery({ includesFolders: true }));
  // Until it is refreshed, the count still holds the card that was just rated.
  const elsewhere = everywhere.isFetchedAfterMount && !includesFolders ? (everywhere.data?.dueCount ?? 0) : 0;
  return (
    <Ending title={t(rated.length > 0 ? "finished" : "nothingDue")}>
      {rated.length > 0 && <Tally rated={rated} />}
      {overview && !scope.topic && <WhatIsNext overview={overview} />}
      <div className="flex flex-wrap justify-center gap-2">
        <ButtonLink to={homeUrl(scope)} variant="primary">
          {t("done")}
        </ButtonLink>
        {elsewhere > 0 && (
          <ButtonLink to={scopedUrl("study", { includesFolders: true })}>
            {t("elsewhere", { count: elsewhere })}
          </ButtonLink>
        )}
        {Boolean(overview?.cardCount) && !scope.topic && (
          <ButtonLink to={scopedUrl("cram", scope)}>{t("review:cram")}</ButtonLink>
        )}
      </div>
    </Ending>
  );
}
