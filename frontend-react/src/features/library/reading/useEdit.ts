import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useBlocker, useNavigate } from "react-router";

import type { Material, Preview } from "@/lib/api/types";
import { forgetDraft, useDraft } from "@/lib/drafts";
import { toast } from "@/lib/toasts";
import { materialUrl } from "@/lib/urls";

import { saveContent } from "../api";

const SAVED = "saved";

/** An edit of one material. It survives a reload, and is not left behind without a question. */
export function useEdit({ id, newestVersion }: Material, opened: Preview) {
  const { t } = useTranslation("reading");
  const navigate = useNavigate();
  const [text, setText] = useDraft(`edit.${id}`, opened.content);
  // As it was on opening: a version that comes later is one that the user has not seen.
  const [newestOnOpening] = useState(newestVersion);
  // Kept with the draft, or a reload would hide that the material changed meanwhile.
  const [baseVersion, setBaseVersion] = useDraft(`edit.${id}.base`, String(newestOnOpening));
  const isChanged = text !== opened.content;

  function change(next: string) {
    setText(next);
    setBaseVersion(baseVersion);
  }
  function forget() {
    forgetDraft(`edit.${id}`);
    forgetDraft(`edit.${id}.base`);
  }

  const save = useMutation({
    mutationFn: ({ overwrite }: { overwrite: boolean }) =>
      saveContent(id, text, overwrite ? undefined : Number(baseVersion)),
    onSuccess() {
      forget();
      toast(t("saved"));
      return navigate(materialUrl(id), { replace: true, state: SAVED });
    },
    meta: { inline: true },
  });

  const blocker = useBlocker(({ nextLocation }) => {
    if (!isChanged) forget();
    return isChanged && nextLocation.state !== SAVED;
  });
  useEffect(() => {
    if (!isChanged) return;
    const warn = (event: Event) => event.preventDefault();
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, [isChanged]);

  return { text, change, isChanged, save, blocker, forget };
}
