import { useMutation } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { Badge } from "@/components/ui/Badge";
import { Button } from "@/components/ui/Button";
import { FormDialog } from "@/components/ui/FormDialog";
import type { ModelSettings, RoleSetting } from "@/lib/api/types";

import { removeProvider } from "./api";
import { ProviderDialog } from "./ProviderDialog";
import { usePresetName } from "./usePresetName";

export function RoleRow({ setting, settings }: { setting: RoleSetting; settings: ModelSettings }) {
  const { t } = useTranslation("providers");
  const nameOf = usePresetName();
  const { role, provider, source, key } = setting;
  const [dialog, setDialog] = useState<"edit" | "remove">();
  const close = () => setDialog(undefined);
  const restore = useMutation({ mutationFn: () => removeProvider(role, { useDefault: true }) });
  const preset = settings.presets.find(({ id }) => id === provider?.preset);
  const name = t(`role.${role}`);
  const lacksKey = key === "none" && preset?.needsKey;
  return (
    <li aria-label={name} className="flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-3">
      <div className="min-w-0 flex-1 basis-56">
        <div className="flex flex-wrap items-center gap-2">
          <h3 className="font-medium">{name}</h3>
          {source !== "saved" && source !== "none" && <Badge>{t(`source.${source}`)}</Badge>}
          {(key !== "none" || lacksKey) && (
            <Badge tone={lacksKey || key === "unreadable" ? "warning" : "neutral"}>{t(`key.${key}`)}</Badge>
          )}
        </div>
        {provider && (
          <p className="mt-0.5">
            {provider.model}
            <span className="text-muted">{preset && ` · ${nameOf(preset)}`}</span>
          </p>
        )}
        <p className="mt-0.5 text-xs text-muted">
          {t(source === "environment" ? "environmentHint" : `purpose.${role}`)}
        </p>
      </div>
      {source !== "environment" && (
        <div className="flex gap-1.5">
          {source === "off" && (
            <Button variant="ghost" busy={restore.isPending} onClick={() => restore.mutate()}>
              {t("useDefault")}
            </Button>
          )}
          <Button
            variant={role === "chat" && !provider ? "primary" : "secondary"}
            onClick={() => setDialog("edit")}
          >
            {t(provider ? "change" : "setUp")}
          </Button>
          {provider && <Button icon={Trash2} label={t("remove")} onClick={() => setDialog("remove")} />}
        </div>
      )}
      {dialog === "edit" && <ProviderDialog setting={setting} settings={settings} onClose={close} />}
      {dialog === "remove" && provider && (
        <FormDialog
          danger
          title={t("removeTitle", { model: provider.model })}
          description={t(role === "embedding" ? "removeEmbeddingHint" : "removeHint")}
          submitLabel={t("remove")}
          onSubmit={() => removeProvider(role, { useDefault: false })}
          onClose={close}
        />
      )}
    </li>
  );
}
