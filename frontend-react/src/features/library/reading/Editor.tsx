import clsx from "clsx";
import { type KeyboardEvent, Suspense, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";

import { LazyMarkdown } from "@/components/markdown/LazyMarkdown";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Notice } from "@/components/ui/Notice";
import { PageHeader } from "@/components/ui/PageHeader";
import { Segmented } from "@/components/ui/Segmented";
import { Loading } from "@/components/ui/states";
import { hasStatus } from "@/lib/api/client";
import type { Material, Preview } from "@/lib/api/types";
import { materialUrl } from "@/lib/urls";

import { MOST_MARKDOWN_CHARACTERS } from "./TextView";
import { useEdit } from "./useEdit";

const PAUSE_MS = 400;

/** Drawn when typing pauses, because a long note takes longer to parse than a key to press. */
function LivePreview({ text, materialId }: { text: string; materialId: string }) {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(setSettled, PAUSE_MS, text);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <Suspense fallback={<Loading />}>
      <LazyMarkdown source={settled.slice(0, MOST_MARKDOWN_CHARACTERS)} materialId={materialId} />
    </Suspense>
  );
}

export function Editor({ material, opened }: { material: Material; opened: Preview }) {
  const { t } = useTranslation(["reading", "common"]);
  const { text, change, isChanged, save, blocker, forget } = useEdit(material, opened);
  const [view, setView] = useState<"write" | "preview">("write");

  function saveOnShortcut(event: KeyboardEvent) {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (isChanged && !save.isPending) save.mutate({ overwrite: false });
  }
  const overwrite = hasStatus(save.error, 409) && (
    <Button onClick={() => save.mutate({ overwrite: true })}>{t("saveAnyway")}</Button>
  );
  return (
    <div className="flex min-h-0 flex-1 flex-col" onKeyDown={saveOnShortcut}>
      <PageHeader title={material.title}>
        <ButtonLink to={materialUrl(material.id)} variant="ghost">
          {t("common:cancel")}
        </ButtonLink>
        <Button
          variant="primary"
          disabled={!isChanged}
          busy={save.isPending}
          onClick={() => save.mutate({ overwrite: false })}
        >
          {t("common:save")}
        </Button>
      </PageHeader>
      {save.error && (
        <Notice tone="danger" action={overwrite} className="m-3">
          {overwrite ? t("changedMeanwhile") : save.error.message}
        </Notice>
      )}
      <Segmented
        label={t("view")}
        value={view}
        options={t("views", { returnObjects: true })}
        onChange={setView}
        className="mx-4 mt-3 @3xl:hidden"
      />
      <div className="flex min-h-0 flex-1 *:min-w-0 *:flex-1 *:p-5 @3xl:*:p-8">
        <textarea
          autoFocus
          aria-label={t("editor")}
          spellCheck={false}
          readOnly={save.isPending}
          className={clsx(
            "resize-none font-mono leading-[1.75] outline-none max-sm:text-base",
            view !== "write" && "@max-3xl:hidden",
          )}
          value={text}
          onChange={(event) => change(event.target.value)}
        />
        <section
          tabIndex={0}
          aria-label={t("views.preview")}
          className={clsx(
            "relative overflow-y-auto -outline-offset-2 @3xl:border-l",
            view !== "preview" && "@max-3xl:hidden",
          )}
        >
          <LivePreview text={text} materialId={material.id} />
        </section>
      </div>
      {blocker.state === "blocked" && (
        <Dialog title={t("discardTitle")} description={t("discardHint")} onClose={blocker.reset}>
          <div className="flex justify-end gap-2">
            <Button onClick={blocker.reset}>{t("keepEditing")}</Button>
            <Button
              variant="danger"
              onClick={() => {
                forget();
                blocker.proceed();
              }}
            >
              {t("discard")}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
