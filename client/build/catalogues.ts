import { createCompiledCatalog, getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";
import type { Messages } from "@lingui/core";

/**
 * Each language's messages by their ids, already parsed for `words/i18n.ts`. English comes straight
 * from the source, and so has none of the server's templates: a refusal brings its own.
 */
export async function compileCatalogues(): Promise<Map<string, Messages>> {
  const config = getConfig();
  const [catalogue] = await getCatalogs(config);
  const source = await catalogue.collect({ files: ["client"] });
  if (!source) throw new Error("The client's messages could not be collected.");
  const english = Object.entries(source).map(([id, { message }]) => [id, message]);
  const compiled = new Map<string, Messages>();
  for (const locale of config.locales) {
    const entries = locale === config.sourceLocale ? {} : await catalogue.read(locale);
    const translated = Object.entries(entries).flatMap(([id, { translation }]) =>
      translation ? [[id, translation]] : [],
    );
    const messages = Object.fromEntries([...english, ...translated]);
    const options = { namespace: "json", pseudoLocale: config.pseudoLocale };
    const { source: json, errors } = createCompiledCatalog(locale, messages, options);
    if (errors.length) throw new Error(`${locale}.po has a broken message: ${errors[0].source}`);
    compiled.set(locale, JSON.parse(json).messages);
  }
  return compiled;
}

/**
 * The script with one page's messages. It leaves out those that only other pages' code names, and so
 * keeps the server's templates, which none does.
 */
export function catalogueScript(all: Messages, code: { page: string; everywhere: string }) {
  const isNeeded = ([id]: [string, unknown]) =>
    code.page.includes(id) || !code.everywhere.includes(id);
  const messages = Object.fromEntries(Object.entries(all).filter(isNeeded));
  return `self.catalogue=${JSON.stringify({ messages })}`;
}
