import { useTranslation } from "react-i18next";

import { useAction } from "@/lib/useAction";

import { Button } from "./Button";
import { Loading } from "./states";

/** A model on the user's own machine can take minutes over what the rules do at once. */
export function AwaitingModel({ onSkip }: { onSkip: () => Promise<unknown> }) {
  const { t } = useTranslation();
  const { run, isPending } = useAction();
  return (
    <Loading>
      {t("awaitingModel")}
      <Button busy={isPending} onClick={() => run(onSkip)}>
        {t("skipModel")}
      </Button>
    </Loading>
  );
}
