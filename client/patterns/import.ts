// A pasted, dropped or picked file, on its way to being a stamp or the whole board.

import { t } from "@lingui/core/macro";
import type { Cell } from "../life/shapes.ts";
import { createRoom, loadBoard, parsePattern } from "../net/api.ts";
import { ignoring } from "../net/http.ts";
import type { Pattern as Parsed } from "../net/messages.d.ts";
import { host } from "../shell/going.ts";
import { keepStamp, MOST_STAMPS, stamps } from "../storage/stamps.ts";
import { cellsText, RULES } from "../words/game.ts";
import { explain } from "../words/refusals.ts";
import { rulestringText } from "../words/rulestrings.ts";
import { fits, sizeText, stampProblem, type Terms } from "./terms.ts";

const MOST_BYTES = 2 * 1024 * 1024;
const LONGEST_NAME = 60;

export interface Report {
  /** With none, the pattern was refused. */
  name?: string;
  sentences: string[];
  /** What else can be done with it, by each button's label. */
  offers?: Record<string, () => Promise<Report | null>>;
}

/** Rejects with the reason if the visitor can use it neither as a stamp nor as the board. */
export async function importPattern(file: Blob, terms: Terms): Promise<Report> {
  if (file.size > MOST_BYTES) throw new Error(t`A pattern file may be at most 2 MB.`);
  const pattern = await parsePattern(file);
  const stem = file instanceof File ? file.name.replace(/\.\w+(\.gz)?$/i, "") : "";
  const name = [...(pattern.name || stem || t`Pasted pattern`)].slice(0, LONGEST_NAME).join("");
  const { rulestring } = pattern;
  if (!rulestring || rulestring === terms.rulestring) return bringIn(name, pattern, file, terms);
  const [meant, running] = [rulestring, terms.rulestring].map(rulestringText);
  return {
    name,
    sentences: [t`It needs the rule ${meant}, and this room runs ${running}.`],
    offers: {
      [t`Open a sandbox for it`]: () =>
        host(() => sandboxFor(name, pattern, file)).then(() => null),
      [t`Use it here`]: () => bringIn(name, pattern, file, { ...terms, load: undefined }),
    },
  };
}

/** It has the torus that the file names, or else some space on every side. */
async function sandboxFor(title: string, pattern: Parsed, file: Blob) {
  const roomy = [pattern.width, pattern.height].map((side) => Math.max(100, side + 64));
  const [width, height] = (pattern.torus ?? roomy).map((side) =>
    Math.max(16, Math.min(1024, side)),
  );
  const [rule, rulestring] = [pattern.rule ?? "classic", pattern.rulestring ?? undefined];
  const settings = { mode: "sandbox", rule, rulestring, width, height } as const;
  // A pattern's name may not do as a title.
  const room =
    (await createRoom({ ...settings, title }).catch(ignoring("bad_request"))) ??
    (await createRoom(settings));
  await loadBoard(room.id, room.host_token, file);
  return room;
}

async function bringIn(name: string, pattern: Parsed, file: Blob, terms: Terms): Promise<Report> {
  const problem = stampProblem(terms.board, pattern, pattern.cells.length);
  const load = fits(pattern, terms.board) ? terms.load : undefined;
  if (problem && !load) throw new Error(problem);

  async function loadWhole(): Promise<Report> {
    const { rule, notes = [] } = (await load?.(file)) ?? {};
    const [meant, running] = [rule ?? terms.rule, terms.rule].map((each) => RULES[each].name);
    const mismatch = t`It was made for the ${meant} rule. This room runs ${running}, so it may go differently where species meet.`;
    const caveats = [...(meant === running ? [] : [mismatch]), ...notes.map(explain)];
    return { name, sentences: [t`It is now the board.`, ...(pattern.cells.length ? caveats : [])] };
  }

  const sentences = problem ? [problem] : await pickUp(name, pattern, terms);
  if (pattern.cells.length) sentences.push(...pattern.notes.map(explain));
  return { name, sentences, offers: load && { [t`Load as the whole board`]: loadWhole } };
}

/** Keeps and holds it as a stamp, and gives what there is to say of that. */
async function pickUp(name: string, pattern: Parsed, terms: Terms) {
  const cells = pattern.cells.map(([x, y]): Cell => [x, y]);
  const { price, growth } = (await terms.prices?.quote(cells)) ?? {};
  const isKept = keepStamp({ name, cells });
  terms.hold({ name, cells, price, growth });

  const { repeat = 0, most = Infinity } = terms.prices ?? {};
  const [size, count, repeated] = [
    sizeText(pattern),
    cellsText(cells.length),
    (price ?? 0) + repeat,
  ];
  const species = new Set(pattern.cells.map((cell) => cell[2])).size;
  const unkept =
    stamps.value.length >= MOST_STAMPS
      ? t`Your library is full, at ${MOST_STAMPS} stamps. To keep this one, remove another and bring it again.`
      : t`This browser will not store it, so it lasts only as long as this page.`;
  return [
    // This text stays as it is, so it gives both prices.
    price
      ? t`${size}, ${count}, ${price} energy, or ${repeated} as a repeat.`
      : t`${size}, ${count}.`,
    species > 1 && t`It has ${species} species, and a stamp is placed all in yours.`,
    price && price > most && t`You can never hold more than ${most} energy.`,
    isKept ? !terms.species && t`It is kept in your library for when you can place it.` : unkept,
  ].filter((sentence) => typeof sentence === "string");
}
