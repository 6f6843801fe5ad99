import { useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { History, Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";

import { Badge } from "@/components/ui/Badge";
import { Button } from "@/components/ui/Button";
import { EmptyState, Loaded, LoadMore } from "@/components/ui/states";
import { When } from "@/components/ui/When";

import { forget, historyQuery } from "./api";
import { Subheading } from "./Subheading";

export function HistoryPage() {
  const { t } = useTranslation("library");
  const history = useInfiniteQuery(historyQuery);
  const remove = useMutation({ mutationFn: forget });
  return (
    <>
      <Subheading>{t("history")}</Subheading>
      <Loaded query={history}>
        {(asked) =>
          asked.length === 0 ? (
            <EmptyState icon={History} title={t("noHistory")} hint={t("noHistoryHint")} />
          ) : (
            <ul className="rows">
              {asked.map(({ id, question, status, result, createdAt }) => (
                <li key={id} className="group flex items-center gap-2 pr-2 hover:bg-canvas">
                  <Link to={id} className="min-w-0 flex-1 truncate px-4 py-3 -outline-offset-2">
                    {question}
                  </Link>
                  {status === "FAILED" && <Badge tone="warning">{t("failed")}</Badge>}
                  {result?.answerStatus === "REFUSED" && <Badge>{t("noAnswer")}</Badge>}
                  <When time={createdAt} />
                  <Button
                    icon={Trash2}
                    label={t("forget", { question })}
                    className="row-action"
                    onClick={() => remove.mutate(id)}
                  />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <LoadMore query={history} />
    </>
  );
}
