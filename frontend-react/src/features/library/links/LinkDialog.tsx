import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Checkbox, Form, TextArea } from "@/components/ui/Form";
import type { Kind, LinkReport, Precision } from "@/lib/api/types";
import { useDraft } from "@/lib/drafts";
import { formatRoughly } from "@/lib/format";

import { AN_HOUR_OF_VIDEO, secondsFor } from "../adding/estimate";
import { KindChoice } from "../adding/KindChoice";
import { PrecisionChoice } from "../adding/PrecisionChoice";
import { formatsQuery } from "../api";
import { addLinks } from "./api";
import { Reports } from "./Reports";
import { VideoSites } from "./VideoSites";

export function LinkDialog({ folder, onClose }: { folder: string; onClose: () => void }) {
  const { t } = useTranslation(["links", "adding", "common"]);
  const { data: formats } = useQuery({ ...formatsQuery, staleTime: 0 });
  const [text, setText] = useDraft("links");
  const [kind, setKind] = useState<Kind>("STUDY");
  const [precision, setPrecision] = useState<Precision>("LOCAL");
  const [isConfirmed, setIsConfirmed] = useState(false);
  const [reports, setReports] = useState<LinkReport[]>();

  async function add() {
    const { items } = await addLinks({ text, kind, folder, precision, isConfirmed });
    setReports(items);
    // What was rejected stays in the box, to be put right.
    setText(items.flatMap(({ outcome, url }) => (outcome === "REJECTED" ? [url] : [])).join("\n"));
  }
  return (
    <Dialog shape="large" title={t("add")} description={reports ? undefined : t("hint")} onClose={onClose}>
      {reports ? (
        <Reports reports={reports} onBack={() => setReports(undefined)} onClose={onClose} />
      ) : (
        <Form
          submitLabel={t("adding:add")}
          beside={<Button onClick={onClose}>{t("common:cancel")}</Button>}
          onSubmit={add}
        >
          <TextArea
            label={t("text")}
            required
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <Checkbox
            label={t("confirm")}
            checked={isConfirmed}
            onChange={(event) => setIsConfirmed(event.target.checked)}
          />
          <KindChoice kind={kind} onChange={setKind} />
          <PrecisionChoice
            precision={precision}
            onChange={setPrecision}
            isOffered={formats?.offersHighPrecision ?? false}
            estimate={(option) =>
              t("estimate", { time: formatRoughly(secondsFor(AN_HOUR_OF_VIDEO, option)) })
            }
          />
          <VideoSites />
        </Form>
      )}
    </Dialog>
  );
}
