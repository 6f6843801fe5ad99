import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { GeneralKnowledge } from "@/components/models/GeneralKnowledge";
import { Button } from "@/components/ui/Button";
import { modelStatusQuery } from "@/lib/api/models";

import { NeedsModel } from "../generation/NeedsModel";

// Each question looks up its own explanation.
const AT_A_TIME = 20;

export function Unanswered({ questions }: { questions: string[] }) {
  const { t } = useTranslation(["deck", "common"]);
  const hasChat = useQuery(modelStatusQuery).data?.hasChat;
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <div className="flex flex-col gap-3">
      <p className="text-muted">{t("unansweredHint")}</p>
      {hasChat === false && <NeedsModel>{t("explainNeedsModel")}</NeedsModel>}
      <ul className="rows">
        {questions.slice(0, shown).map((question, index) => (
          <li key={index} className="flex flex-col gap-2.5 px-4 py-3">
            <p className="font-medium">{question}</p>
            {hasChat && <GeneralKnowledge question={question} />}
          </li>
        ))}
      </ul>
      {shown < questions.length && (
        <Button variant="ghost" className="self-center" onClick={() => setShown(shown + AT_A_TIME)}>
          {t("common:showMore")}
        </Button>
      )}
    </div>
  );
}
