import { Download, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { Button } from "@/components/ui/Button";
import { Field, type FieldReader } from "@/components/ui/Form";
import { FormDialog } from "@/components/ui/FormDialog";
import { Notice } from "@/components/ui/Notice";
import { Section } from "@/components/ui/Section";
import { api, unwrap } from "@/lib/api/client";
import { forgetDrafts } from "@/lib/drafts";
import { saveFrom } from "@/lib/files";
import { session, useUser } from "@/lib/session";
import { toast } from "@/lib/toasts";
import { useAction } from "@/lib/useAction";

export function DataPage() {
  const { t } = useTranslation("ownData");
  const user = useUser();
  const { run, isPending } = useAction();
  const [isDeleting, setIsDeleting] = useState(false);
  async function download() {
    const { url } = await unwrap(api.POST("/api/account/export"));
    saveFrom(url, ""); // The server names the file.
    toast(t("exporting"));
  }
  async function erase(field: FieldReader) {
    await api.POST("/api/account/delete", { body: { password: field("password") } });
    toast(t("deleted"));
    forgetDrafts();
    session.set(null);
  }
  return (
    <>
      <Section title={t("exportTitle")} hint={t("exportHint")}>
        <Button className="self-start" icon={Download} busy={isPending} onClick={() => run(download)}>
          {t("export")}
        </Button>
      </Section>
      <Section title={t("deleteTitle")} hint={t("deleteHint")}>
        <Button className="self-start" icon={Trash2} onClick={() => setIsDeleting(true)}>
          {t("delete")}
        </Button>
      </Section>
      {isDeleting && (
        <FormDialog
          title={t("confirmTitle", { account: user?.account ?? "" })}
          description={t("confirmHint")}
          submitLabel={t("confirm")}
          danger
          onSubmit={erase}
          onClose={() => setIsDeleting(false)}
        >
          {user?.isAdmin && <Notice tone="warning">{t("asAdmin")}</Notice>}
          <Field
            label={t("password")}
            name="password"
            type="password"
            autoComplete="current-password"
            required
          />
        </FormDialog>
      )}
    </>
  );
}
