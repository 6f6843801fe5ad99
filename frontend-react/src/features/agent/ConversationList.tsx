import { useInfiniteQuery } from "@tanstack/react-query";
import { LoaderCircle, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { NavLink } from "react-router";

import { ButtonLink } from "@/components/ui/Button";
import { Loaded, LoadMore } from "@/components/ui/states";

import { conversationsQuery, isUnderway } from "./api";
import { ConversationMenu } from "./ConversationMenu";

export function ConversationList() {
  const { t } = useTranslation("agent");
  const conversations = useInfiniteQuery({
    ...conversationsQuery,
    refetchInterval: ({ state }) => (state.data?.pages[0]?.items.some(isUnderway) ? 2_000 : false),
  });
  return (
    <nav aria-label={t("conversations")}>
      <div className="sidebar-heading">
        {t("conversations")}
        <ButtonLink to="/agent" icon={Plus} label={t("newConversation")} />
      </div>
      <Loaded query={conversations}>
        {(loaded) =>
          loaded.length === 0 ? (
            <p className="px-2.5 text-xs text-muted">{t("noConversations")}</p>
          ) : (
            <ul className="flex flex-col gap-0.5">
              {loaded.map((conversation) => (
                <li key={conversation.id} className="group relative">
                  <NavLink to={`/agent/${conversation.id}`} className="nav-item pr-8">
                    {isUnderway(conversation) && (
                      <LoaderCircle className="animate-spin" role="img" aria-label={t("working")} />
                    )}
                    <span className="truncate">{conversation.title || t("newConversation")}</span>
                  </NavLink>
                  <ConversationMenu
                    conversation={conversation}
                    className="row-action absolute top-0 right-0"
                  />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <LoadMore query={conversations} />
    </nav>
  );
}
