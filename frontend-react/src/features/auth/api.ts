import { queryOptions } from "@tanstack/react-query";

import { api, unwrap } from "@/lib/api/client";
import { forgetDrafts } from "@/lib/drafts";
import { session } from "@/lib/session";

export interface Credentials {
  account: string;
  password: string;
}

export const signInOptionsQuery = queryOptions({
  queryKey: ["signInOptions"],
  queryFn: () => unwrap(api.GET("/api/auth/options")),
});

export async function signIn(credentials: Credentials) {
  session.set(await unwrap(api.POST("/api/auth/login", { body: credentials })));
}

export async function register(credentials: Credentials, setupToken?: string) {
  session.set(await unwrap(api.POST("/api/auth/register", { body: { ...credentials, setupToken } })));
}

/** This browser is signed out even when the server cannot be told. */
export async function signOut() {
  try {
    await api.POST("/api/auth/logout");
  } finally {
    forgetDrafts();
    session.set(null);
  }
}
