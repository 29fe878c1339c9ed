import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { extractor } from "@lingui/cli/api";
import { formatter } from "@lingui/format-po";

const REFUSALS = "server/multilife/refusals.py";

/** The server's sentences are known by their templates, and Python finds those. */
const templates: typeof extractor = {
  match: (file) => file.endsWith("refusals.py"),
  extract(_file, _code, found) {
    const listed = execFileSync(".venv/bin/python", ["-m", "scripts.templates"], {
      encoding: "utf8",
    });
    // Without a context, a PO editor would refuse a sentence that the client has too.
    for (const [id, file] of JSON.parse(listed))
      found({ id, message: id, context: "server", origin: [file, 0] });
  },
};

export default {
  sourceLocale: "en",
  locales: readdirSync("client/words").flatMap((file) => file.match(/^.+(?=\.po$)/) ?? []),
  catalogs: [
    {
      path: "client/words/{locale}",
      include: ["client/**/*.{ts,tsx}", REFUSALS],
      exclude: ["client/build/**", "**/*.d.ts"],
    },
  ],
  format: formatter({ lineNumbers: false }),
  extractors: [extractor, templates],
  macro: { jsxPackage: ["../words/trans.ts"] },
  runtimeConfigModule: {
    i18n: ["../words/i18n.ts", "i18n"] as const,
    Trans: ["../words/translated.tsx", "Translated"] as const,
  },
};
