import { changeLanguage } from "i18next";

import { queryClient } from "@/lib/api/queries";
import { language, locale, theme } from "@/lib/preferences";
import { session } from "@/lib/session";

/** Keeps the page and the cache in step with the language, the theme and the user, in every tab. */
export function followStores() {
  const page = document.documentElement;
  function dressPage() {
    page.lang = locale();
    page.dataset.theme = theme.get();
  }
  dressPage();
  theme.subscribe(dressPage);
  language.subscribe(() => {
    dressPage();
    void changeLanguage(language.get());
    // The server words its reasons and steps in the reader's language.
    void queryClient.invalidateQueries();
  });
  session.subscribe(() => queryClient.clear());
}
