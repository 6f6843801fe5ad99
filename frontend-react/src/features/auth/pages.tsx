import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { Link, Navigate, useLocation, useNavigate, useSearchParams } from "react-router";

import { Notice } from "@/components/ui/Notice";
import { Loaded } from "@/components/ui/states";
import { useUser } from "@/lib/session";
import { ownPath } from "@/lib/urls";

import { register, signIn, signInOptionsQuery } from "./api";
import { AuthCard } from "./AuthCard";
import { CredentialsForm } from "./CredentialsForm";

/** Goes on to the page that asked for a sign-in, which must be one of ours. */
function Onward() {
  return <Navigate to={ownPath(useSearchParams()[0].get("next"))} replace />;
}

export function SignInPage() {
  const { t } = useTranslation("auth");
  const { search } = useLocation();
  const { data: options } = useQuery(signInOptionsQuery);
  if (useUser()) return <Onward />;
  return (
    <AuthCard title={t("signIn")}>
      {options?.setupRequired && <Notice>{t("setupRequired")}</Notice>}
      <CredentialsForm onSubmit={signIn} />
      {options?.openRegistration && (
        <Link to={`/register${search}`} className="link self-center">
          {t("register")}
        </Link>
      )}
      <details className="text-center text-muted">
        <summary className="list-none hover:text-ink">{t("forgotten")}</summary>
        <p className="my-2">{t("forgottenHint")}</p>
        <code className="text-xs text-ink">python run.py reset-password</code>
      </details>
    </AuthCard>
  );
}

export function RegisterPage() {
  const { t } = useTranslation("auth");
  const { search } = useLocation();
  const options = useQuery(signInOptionsQuery);
  if (useUser()) return <Onward />;
  return (
    <AuthCard title={t("register")}>
      <Loaded query={options}>
        {({ openRegistration }) =>
          openRegistration ? (
            <CredentialsForm isNew onSubmit={register} />
          ) : (
            <Notice>{t("registrationClosed")}</Notice>
          )
        }
      </Loaded>
      <Link to={`/sign-in${search}`} className="link self-center">
        {t("haveAccount")}
      </Link>
    </AuthCard>
  );
}

/** The token is in the fragment, which the browser never sends and no log records. */
export function SetupPage() {
  const { t } = useTranslation("auth");
  const navigate = useNavigate();
  const token = new URLSearchParams(useLocation().hash.slice(1)).get("token");
  const { data: options } = useQuery(signInOptionsQuery);
  if (!token || options?.setupRequired === false) return <Navigate to="/sign-in" replace />;
  return (
    <AuthCard title={t("setup")} hint={t("setupHint")}>
      <CredentialsForm
        isNew
        onSubmit={async (credentials) => {
          await register(credentials, token);
          await navigate("/", { replace: true });
        }}
      />
    </AuthCard>
  );
}
