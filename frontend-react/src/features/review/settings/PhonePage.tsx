import { queryOptions, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { Button } from "@/components/ui/Button";
import { SelectField } from "@/components/ui/Form";
import { Notice } from "@/components/ui/Notice";
import { Section } from "@/components/ui/Section";
import { Loaded } from "@/components/ui/states";
import { api, unwrap } from "@/lib/api/client";
import { queryClient } from "@/lib/api/queries";
import { useUser } from "@/lib/session";
import { useAction } from "@/lib/useAction";

import type { PhoneStatus } from "../types";
import { QrCode } from "./QrCode";

const phoneQuery = queryOptions({
  queryKey: ["phone"],
  queryFn: () => unwrap(api.GET("/api/phone")),
  // The address changes with the network.
  refetchInterval: ({ state }) => (state.data?.state === "OFF" ? false : 10_000),
});

async function switchPhone(isEnabled: boolean) {
  queryClient.setQueryData(phoneQuery.queryKey, await unwrap(api.PUT("/api/phone", { body: { isEnabled } })));
}

function Address({ urls }: { urls: string[] }) {
  const { t } = useTranslation("reviewSettings");
  const [chosen, setChosen] = useState<string>();
  const url = urls.find((one) => one === chosen) ?? urls[0];
  if (!url) return null;
  return (
    <div className="flex flex-wrap items-center gap-5 rounded-xl border p-4">
      <QrCode text={url} label={t("phone.code", { url })} />
      <div className="flex min-w-0 flex-1 basis-56 flex-col gap-3">
        <p className="font-mono text-base select-all">{url}</p>
        <p className="text-muted">{t("phone.scan")}</p>
        {urls.length > 1 && (
          <SelectField
            label={t("phone.other")}
            value={url}
            onChange={({ target }) => setChosen(target.value)}
          >
            {urls.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </SelectField>
        )}
      </div>
    </div>
  );
}

function Access({ status: { isEnabled, state, reason, notice, urls } }: { status: PhoneStatus }) {
  const { t } = useTranslation("reviewSettings");
  const { run, isPending } = useAction();
  const canSwitch = useUser()?.isAdmin && state !== "ALWAYS_ON";
  return (
    <>
      <div className="flex min-h-14 items-center justify-between gap-3 rounded-xl border px-4 py-2">
        <p role="status" className="font-medium">
          {t(`phone.state.${state}`)}
        </p>
        {canSwitch && (
          <Button
            variant={isEnabled ? "secondary" : "primary"}
            busy={isPending}
            onClick={() => run(() => switchPhone(!isEnabled))}
          >
            {t(isEnabled ? "phone.turnOff" : "phone.turnOn")}
          </Button>
        )}
      </div>
      <Notice tone="warning">{notice}</Notice>
      {reason && <Notice tone={state === "ALWAYS_ON" ? "info" : "danger"}>{reason}</Notice>}
      <Address urls={urls} />
    </>
  );
}

export default function PhonePage() {
  const { t } = useTranslation(["reviewSettings", "review"]);
  return (
    <Section title={t("review:phone")} hint={t("phone.hint")}>
      <Loaded query={useQuery(phoneQuery)}>{(status) => <Access status={status} />}</Loaded>
    </Section>
  );
}
