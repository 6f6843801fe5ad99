import { Search } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useNavigate, useSearchParams } from "react-router";

import { Composer } from "@/components/asking/Composer";
import { SuggestedQuestions } from "@/components/asking/samples";
import { Button } from "@/components/ui/Button";
import { useDraft } from "@/lib/drafts";
import { readScope, type Scope, scopeParam } from "@/lib/scope";
import { withParams } from "@/lib/urls";

import { useAsk } from "./useAsk";

export function AskBox() {
  const { t } = useTranslation("library");
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const [text, setText] = useDraft("library", params.get("q") ?? "");
  // The open folder is the scope, until another is chosen.
  const folder = params.get("folder");
  const scope = folder && !params.has("in") ? { folder } : readScope(params);
  const ask = useAsk(scope);

  function changeScope(next: Scope) {
    void navigate(
      { search: withParams(params, { in: scopeParam(next) ?? (folder && "all") }) },
      { replace: true },
    );
  }
  const search = () =>
    void navigate(`/library/search${withParams("", { q: text.trim(), in: scopeParam(scope) })}`);
  return (
    <>
      <Composer
        placeholder={t("placeholder")}
        text={text}
        onTextChange={setText}
        scope={scope}
        onScopeChange={changeScope}
        onSend={(question) => ask.mutate(question, { onSuccess: () => setText("") })}
        isSending={ask.isPending}
      >
        <Button variant="ghost" icon={Search} disabled={!text.trim()} onClick={search}>
          {t("search")}
        </Button>
      </Composer>
      {!scope && <SuggestedQuestions onAsk={ask.mutate} />}
    </>
  );
}
