import { number } from "./formats.ts";
import { i18n } from "./i18n.ts";

interface Wording {
  message: string;
  template?: string;
  figures?: Record<string, string | number>;
}

/** A refusal, a note or any other error, in the visitor's language. Show none in another way. */
export function explain(problem: unknown): string {
  const { message, template = message, figures = {} } = problem as Wording;
  if (!i18n.messages[template]) return message;
  const shown = Object.entries(figures).map(([name, figure]) => [
    name,
    typeof figure === "number" ? number(figure) : figure,
  ]);
  return i18n._(template, Object.fromEntries(shown));
}

/** One of the game's own titles or sentences, which the server sends in English. */
export const worded = (message: string) => explain({ message });
