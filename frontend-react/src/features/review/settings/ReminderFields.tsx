import { Bell } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { Button } from "@/components/ui/Button";
import { Checkbox, Field } from "@/components/ui/Form";

import { notificationPermission } from "../reminding/notifications";

export function ReminderFields({ saved }: { saved: string | null }) {
  const { t } = useTranslation("reviewSettings");
  const [isOn, setIsOn] = useState(saved !== null);
  const [permission, setPermission] = useState(notificationPermission);
  return (
    <>
      <Checkbox label={t("remind")} checked={isOn} onChange={() => setIsOn(!isOn)} />
      {isOn && (
        <div className="grid items-end gap-4 @xl:grid-cols-2">
          <Field
            label={t("remindAt")}
            name="reminderTime"
            type="time"
            required
            defaultValue={saved?.slice(0, 5) ?? "09:00"}
          />
          {permission === "default" ? (
            <Button
              icon={Bell}
              className="h-9"
              onClick={() => void Notification.requestPermission().then(setPermission)}
            >
              {t("allow")}
            </Button>
          ) : (
            <p role="status" className="flex min-h-9 items-center text-xs text-muted">
              {t(`permission.${permission}`)}
            </p>
          )}
        </div>
      )}
    </>
  );
}
