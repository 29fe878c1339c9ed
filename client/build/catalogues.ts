import { createCompiledCatalog, getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";
import type { Messages } from "@lingui/core";

/** English, padded with spaces to the length of the longest translation. Only the tests ask for it. */
export const PSEUDO = "en-XA";
const [LEAST_GROWTH, MOST_GROWTH] = [1.3, 2.5];

type Sentences = Record<string, string>;

export interface Catalogue {
  /** By their ids, already parsed for `words/i18n.ts`. */
  messages: Messages;
  /** Those whose ids are their English, as the server's are. */
  sentences: Sentences;
}

/** English has none of the server's templates, since a refusal brings its own. */
export async function compileCatalogues(): Promise<Map<string, Catalogue>> {
  const config = getConfig();
  const [catalogue] = await getCatalogs(config);
  const source = await catalogue.collect({ files: ["client"] });
  if (!source) throw new Error("The client's messages could not be collected.");
  const english = Object.entries(source).flatMap(([id, { message }]) =>
    message ? [[id, message]] : [],
  );
  const compiled = new Map<string, Catalogue>();
  const longest: Record<string, number> = {};
  let all: Sentences = {};
  const serversIn = (texts: Sentences) =>
    Object.fromEntries(Object.entries(texts).filter(([id]) => !source[id]?.message));

  for (const locale of config.locales) {
    const entries = Object.entries(await catalogue.read(locale));
    const read = entries.flatMap(([id, { translation }]) =>
      translation ? [[id, translation]] : [],
    );
    for (const [id, text] of read) longest[id] = Math.max(longest[id] ?? 0, text.length);
    if (locale === config.sourceLocale) all = Object.fromEntries([...read, ...english]);
    const own = locale === config.sourceLocale ? [] : read;
    const sentences = serversIn(Object.fromEntries(own));
    compiled.set(locale, {
      messages: parse(locale, Object.fromEntries([...english, ...own])),
      sentences,
    });
  }

  const padded = Object.entries(parse("en", all)).map(([id, message]) => {
    const growth = (longest[id] ?? 0) / all[id].length;
    return [id, pad(message, Math.min(MOST_GROWTH, Math.max(LEAST_GROWTH, growth)))];
  });
  return compiled.set(PSEUDO, { messages: Object.fromEntries(padded), sentences: serversIn(all) });
}

function parse(locale: string, messages: Sentences): Messages {
  const { source, errors } = createCompiledCatalog(locale, messages, { namespace: "json" });
  if (errors.length) throw new Error(`${locale}.po has a broken message: ${errors[0].source}`);
  return JSON.parse(source).messages;
}

/** Two spaces that do not break are as wide as a letter, and a test still finds the words. */
function pad(message: unknown, growth: number): unknown {
  if (typeof message === "string") {
    const spaces = (word: string) => "\u00a0".repeat(Math.round(2 * word.length * (growth - 1)));
    return message.replace(/\p{L}{2,}[.,:…?!]?(?= |$)/gu, (word) => word + spaces(word));
  }
  return (message as unknown[]).map((part) => {
    if (!Array.isArray(part)) return pad(part, growth);
    const [name, kind, forms] = part;
    if (typeof forms !== "object") return part;
    const padded = Object.entries(forms).map(([form, text]) => [form, text && pad(text, growth)]);
    return [name, kind, Object.fromEntries(padded)];
  });
}

/** The script with one page's messages: those that its code names, and all the server's. */
export function catalogueScript({ messages: all, sentences }: Catalogue, code: string) {
  const needed = Object.entries(all).filter(([id]) => id in sentences || code.includes(id));
  return `self.catalogue=${JSON.stringify({ messages: Object.fromEntries(needed) })}`;
}
