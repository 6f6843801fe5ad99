import { useInfiniteQuery } from "@tanstack/react-query";
import { UserPlus } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { Badge } from "@/components/ui/Badge";
import { Button } from "@/components/ui/Button";
import { Field, type FieldReader } from "@/components/ui/Form";
import { FormDialog } from "@/components/ui/FormDialog";
import { Loaded, LoadMore } from "@/components/ui/states";
import { When } from "@/components/ui/When";
import { api, unwrap } from "@/lib/api/client";
import { pagedQuery } from "@/lib/api/queries";

const usersQuery = pagedQuery(["users"], (cursor) =>
  unwrap(api.GET("/api/auth/users", { params: { query: { cursor } } })),
);

export function Users() {
  const { t } = useTranslation("settings");
  const users = useInfiniteQuery(usersQuery);
  const [isAdding, setIsAdding] = useState(false);
  async function add(field: FieldReader) {
    await api.POST("/api/auth/users", { body: { account: field("account"), password: field("password") } });
    await users.refetch();
  }
  return (
    <Loaded query={users}>
      {(loaded) => (
        <>
          <div className="flex items-center justify-between gap-3">
            <p className="text-muted">{t("usersHint")}</p>
            <Button icon={UserPlus} onClick={() => setIsAdding(true)}>
              {t("addUser")}
            </Button>
          </div>
          <ul className="rows">
            {loaded.map((user) => (
              <li key={user.id} className="flex items-center gap-2 px-4 py-3">
                <span className="truncate font-medium">{user.account}</span>
                {user.isAdmin && <Badge tone="accent">{t("admin")}</Badge>}
                <span className="flex-1" />
                <When time={user.createdAt} />
              </li>
            ))}
          </ul>
          <LoadMore query={users} />
          {isAdding && (
            <FormDialog
              title={t("addUser")}
              submitLabel={t("addUser")}
              onSubmit={add}
              onClose={() => setIsAdding(false)}
            >
              <Field label={t("account")} name="account" autoComplete="off" maxLength={100} required />
              <Field
                label={t("password")}
                hint={t("passwordHint")}
                name="password"
                type="password"
                autoComplete="new-password"
                required
              />
            </FormDialog>
          )}
        </>
      )}
    </Loaded>
  );
}
