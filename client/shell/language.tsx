// The server picks a page's language, so the visitor's choice is kept in a cookie.

import { t } from "@lingui/core/macro";
import { Select } from "../ui/fields.tsx";
import { i18n } from "../words/i18n.ts";

const COOKIE = "multilife-language";

function keep(language: string) {
  // biome-ignore lint/suspicious/noDocumentCookie: older browsers have no other way
  document.cookie = `${COOKIE}=${language}; path=/; max-age=${400 * 86400}; samesite=lax`;
}

// Safari keeps a script's cookie for only a week.
const chosen = document.cookie.match(`${COOKIE}=([\\w-]+)`)?.[1];
if (chosen) keep(chosen);

function ownName(language: string) {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name[0].toLocaleUpperCase(language) + name.slice(1);
}

export function Language() {
  const all = document.documentElement.dataset.languages?.split(" ") ?? [i18n.locale];
  function choose(language: string) {
    keep(language);
    location.reload();
  }
  return (
    <Select
      label={t`Language`}
      choices={all.map((each) => [each, ownName(each)] as const)}
      value={i18n.locale}
      onValue={choose}
    />
  );
}
