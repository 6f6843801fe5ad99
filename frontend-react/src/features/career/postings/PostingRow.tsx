import { LoaderCircle } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";

import { Badge } from "@/components/ui/Badge";
import { When } from "@/components/ui/When";
import { postingUrl } from "@/lib/urls";

import type { Posting } from "./api";
import { factsOf, nameOf } from "./naming";

const SKILLS_SHOWN = 6;

interface Props {
  posting: Posting;
  isSelected: boolean;
  onSelect: (isSelected: boolean) => void;
}

export function PostingRow({ posting, isSelected, onSelect }: Props) {
  const { t } = useTranslation(["postings", "common"]);
  const skills = posting.requirements.filter(({ kind }) => kind === "SKILL");
  return (
    <li className="relative flex items-start gap-3 px-4 py-3 hover:bg-canvas">
      <input
        type="checkbox"
        className="relative z-10 mt-0.5 size-4 shrink-0"
        aria-label={t("select", { name: nameOf(posting) })}
        checked={isSelected}
        onChange={({ target }) => onSelect(target.checked)}
      />
      <div className="flex min-w-0 flex-1 flex-col gap-1">
        <div className="flex items-baseline justify-between gap-3">
          <Link to={postingUrl(posting.id)} className="truncate font-medium after:absolute after:inset-0">
            {nameOf(posting)}
          </Link>
          <When time={posting.createdAt} />
        </div>
        {factsOf(posting) && <p className="truncate text-muted">{factsOf(posting)}</p>}
        {posting.status === "PENDING" && (
          <p className="flex items-center gap-1.5 text-muted">
            <LoaderCircle className="animate-spin" />
            {posting.mode === "model" ? t("common:awaitingModel") : t("analysing")}
          </p>
        )}
        {posting.error && <p className="text-danger">{posting.error}</p>}
        {posting.status === "READY" && skills.length > 0 && (
          <div className="mt-0.5 flex flex-wrap items-center gap-1 overflow-hidden">
            {skills.slice(0, SKILLS_SHOWN).map(({ id, name }) => (
              <Badge key={id}>{name}</Badge>
            ))}
            {skills.length > SKILLS_SHOWN && (
              <span className="px-1 text-xs text-muted">
                {t("more", { count: skills.length - SKILLS_SHOWN })}
              </span>
            )}
          </div>
        )}
      </div>
    </li>
  );
}
