import { useMutation, useQuery } from "@tanstack/react-query";
import { Cookie, Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";

import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { Loaded } from "@/components/ui/states";
import { chooseFiles } from "@/lib/files";
import { formatDateTime } from "@/lib/format";
import { useAction } from "@/lib/useAction";

import { forgetCookies, saveCookies, videoAccessQuery } from "./api";

/** How each video site is reached, and the user's own cookies for it. */
export function VideoSites() {
  const { t } = useTranslation("links");
  const { run } = useAction();
  const access = useQuery(videoAccessQuery);
  const choose = useMutation({
    async mutationFn() {
      const [file] = await chooseFiles({ accept: ".txt" });
      if (file) await saveCookies(await file.text());
    },
    meta: { inline: true },
  });
  return (
    <details>
      <summary className="w-fit cursor-pointer text-muted">{t("sites")}</summary>
      <Loaded query={access}>
        {({ cookies, hasDouyinKey }) => (
          <div className="mt-2 flex flex-col items-start gap-2">
            <p className="text-xs text-muted">{t("cookiesHint")}</p>
            {cookies.map(({ site, savedAt }) => (
              <p key={site} className="flex items-center gap-2">
                {t("cookiesSaved", { site: t(`site.${site}`), when: formatDateTime(savedAt) })}
                <Button
                  icon={Trash2}
                  label={t("forget", { site: t(`site.${site}`) })}
                  onClick={() => run(() => forgetCookies(site))}
                />
              </p>
            ))}
            <Button icon={Cookie} onClick={() => choose.mutate()}>
              {t("chooseCookies")}
            </Button>
            {choose.error && <Notice tone="danger">{choose.error.message}</Notice>}
            <p className="text-xs text-muted">{t(hasDouyinKey ? "douyinOn" : "douyinOff")}</p>
          </div>
        )}
      </Loaded>
    </details>
  );
}
