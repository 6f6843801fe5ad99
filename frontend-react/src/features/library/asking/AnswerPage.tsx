import { useQuery } from "@tanstack/react-query";
import { RotateCw } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Navigate } from "react-router";

import { AnswerView } from "@/components/asking/AnswerView";
import { ScopeName } from "@/components/asking/ScopeName";
import { Sentences } from "@/components/asking/Sentences";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { Loaded, Loading } from "@/components/ui/states";
import { useRouteId } from "@/lib/useRouteId";

import { askedQuery } from "./api";
import { Subheading } from "./Subheading";
import { useAsk } from "./useAsk";

export function AnswerPage() {
  const { t } = useTranslation(["library", "common"]);
  const asked = useQuery(askedQuery(useRouteId()));
  const again = useAsk(asked.data?.metadataFilter ?? null);
  return (
    <Loaded query={asked} missing={<Navigate to="/library/history" replace />}>
      {({ question, metadataFilter, status, written, result, error }) => (
        <article aria-live="polite" className="flex flex-col gap-3">
          <Subheading>{question}</Subheading>
          <ScopeName scope={metadataFilter} />
          {status === "PENDING" && written && <Sentences {...written} />}
          {status === "PENDING" && <Loading>{t(written ? "writing" : "answering")}</Loading>}
          {result && <AnswerView question={question} answer={result} />}
          {status === "FAILED" && (
            <Notice
              tone="danger"
              action={
                <Button icon={RotateCw} busy={again.isPending} onClick={() => again.mutate(question)}>
                  {t("common:retry")}
                </Button>
              }
            >
              {error}
            </Notice>
          )}
        </article>
      )}
    </Loaded>
  );
}
