import { useMutation } from "@tanstack/react-query";
import { CircleUser, LogOut } from "lucide-react";
import { useTranslation } from "react-i18next";

import { Button } from "@/components/ui/Button";
import { useUser } from "@/lib/session";

import { signOut } from "./api";

export function SignedInUser() {
  const { t } = useTranslation("auth");
  const leave = useMutation({ mutationFn: signOut });
  return (
    <div className="flex items-center gap-2 pl-2.5 text-muted">
      <CircleUser />
      <span className="flex-1 truncate">{useUser()?.account}</span>
      <Button icon={LogOut} label={t("signOut")} busy={leave.isPending} onClick={() => leave.mutate()} />
    </div>
  );
}
