import { useMutation, useQuery } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useNavigate, useSearchParams } from "react-router";

import { Composer } from "@/components/asking/Composer";
import { EmbedderNotice } from "@/components/asking/EmbedderNotice";
import { SamplesOffer, SuggestedQuestions } from "@/components/asking/samples";
import { BudgetNotice } from "@/components/models/BudgetNotice";
import { ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { PageBody } from "@/components/ui/PageBody";
import { PageHeader } from "@/components/ui/PageHeader";
import { Loaded } from "@/components/ui/states";
import { overviewQuery } from "@/lib/api/library";
import { useDraft } from "@/lib/drafts";
import { readScope, scopeParam } from "@/lib/scope";
import { withParams } from "@/lib/urls";

import { refreshConversations, startConversation } from "./api";

function FirstQuestion() {
  const { t } = useTranslation("agent");
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const [text, setText] = useDraft("agent.new");
  const scope = readScope(params);
  const start = useMutation({
    mutationFn: (question: string) => startConversation(question, scope),
    onSuccess({ id }) {
      setText("");
      void refreshConversations();
      return navigate(`/agent/${id}`);
    },
  });
  return (
    <>
      <h2 className="mb-1 text-center text-2xl font-semibold tracking-tight">{t("greeting")}</h2>
      <Composer
        placeholder={t("placeholder")}
        text={text}
        onTextChange={setText}
        scope={scope}
        onScopeChange={(next) =>
          void navigate({ search: withParams(params, { in: scopeParam(next) }) }, { replace: true })
        }
        onSend={start.mutate}
        isSending={start.isPending}
        autoFocus
      />
      {!scope && <SuggestedQuestions onAsk={start.mutate} />}
    </>
  );
}

export function NewConversationPage() {
  const { t } = useTranslation("agent");
  return (
    <>
      <PageHeader title={t("newConversation")} />
      <PageBody className="mt-[12dvh] max-w-3xl">
        <Loaded query={useQuery(overviewQuery)}>
          {({ materialCount, readingCount }) => (
            <>
              {materialCount > 0 ? (
                <FirstQuestion />
              ) : (
                <SamplesOffer>
                  <ButtonLink to="/library" icon={Upload}>
                    {t("addOwn")}
                  </ButtonLink>
                </SamplesOffer>
              )}
              {readingCount > 0 && <Notice>{t("stillReading", { count: readingCount })}</Notice>}
              <EmbedderNotice />
              <BudgetNotice />
            </>
          )}
        </Loaded>
      </PageBody>
    </>
  );
}
