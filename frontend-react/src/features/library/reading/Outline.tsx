import { useTranslation } from "react-i18next";
import { Link, useSearchParams } from "react-router";

import type { Preview } from "@/lib/api/types";
import { placeParams, readPlace, withParams } from "@/lib/urls";

import { Summary } from "../Summary";

function keepInView(link: HTMLElement | null) {
  link?.scrollIntoView({ block: "nearest" });
}

export function Outline({ sections, onFollow }: { sections: Preview["sections"]; onFollow?: () => void }) {
  const { t } = useTranslation("reading");
  const [params] = useSearchParams();
  const { span, at = span?.start, version } = readPlace(params);
  const current = sections.findLast(({ start }) => at !== undefined && start <= at);
  const top = sections.reduce((least, { level }) => Math.min(least, level), Infinity);
  return (
    <nav aria-label={t("outline")}>
      <ol>
        {sections.map((section) => (
          <li key={section.start} style={{ paddingLeft: `${Math.min(3, section.level - top) * 0.75}rem` }}>
            <Link
              replace
              ref={section === current ? keepInView : undefined}
              to={withParams(
                params,
                placeParams({ at: section.start, page: section.page ?? undefined, version }),
              )}
              aria-current={section === current ? "location" : undefined}
              title={section.summary}
              className="block scroll-my-24 rounded-lg px-2.5 py-1.5 -outline-offset-2 hover:bg-subtle aria-[current]:bg-subtle"
              onClick={onFollow}
            >
              <span className="line-clamp-2 text-[0.8125rem] font-medium">{section.title}</span>
              <span className="line-clamp-2 text-xs text-muted">
                <Summary summary={section.summary} summaryMode={section.summaryMode} />
              </span>
            </Link>
          </li>
        ))}
      </ol>
    </nav>
  );
}
