// The teacher's copy of a class's pupils, which asks only for what has changed.

import type { Pupil, PupilBoard, Register } from "../net/messages.d.ts";

/** Asking only for what is new can miss a change that another node was slow to store. */
const EVERYONE_MS = 120_000;
/** A pupil's page shows their board each minute, until it has not been used for three. */
const AWAY_SECONDS = 150;

export interface Row {
  pupil: Pupil;
  /** The name, with a number if a classmate has it too. */
  label: string;
  board?: PupilBoard;
  isHere: boolean;
  isStuck: boolean;
}

const { compare } = new Intl.Collator(undefined, { numeric: true, sensitivity: "accent" });

/** Gives the function that reads every row, by name. A row is the same object until it changes. */
export function registerReader(ask: (since: number) => Promise<Register>) {
  const [pupils, boards] = [new Map<string, Pupil>(), new Map<string, PupilBoard>()];
  let rows = new Map<string, Row>();
  let [since, everyoneAt] = [0, 0];
  let reading: Promise<Row[]> | undefined;

  async function read(from: number): Promise<Row[]> {
    const news = await ask(from);
    if (!from) {
      for (const known of [pupils, boards]) known.clear();
      everyoneAt = Date.now() + EVERYONE_MS;
    }
    for (const pupil of news.pupils) pupils.set(pupil.id, pupil);
    for (const board of news.boards) boards.set(board.pupil, board);
    since = news.since;
    // Whoever has gone is in no news, and shows only in the count.
    if (from && news.count !== pupils.size) return read(0);
    const sorted = [...pupils.values()].sort(
      (a, b) => compare(a.name, b.name) || a.number - b.number,
    );
    rows = new Map(
      sorted.map((pupil, at) => [pupil.id, rowOf(pupil, labelOf(sorted, at), news.now)]),
    );
    return [...rows.values()];
  }

  function rowOf(pupil: Pupil, label: string, now: number) {
    const [board, old] = [boards.get(pupil.id), rows.get(pupil.id)];
    const isHere = now - (board?.seen_at ?? 0) < AWAY_SECONDS;
    const row = { pupil, label, board, isHere, isStuck: isHere && Boolean(board?.stuck) };
    return old && Object.entries(row).every(([key, part]) => old[key as keyof Row] === part)
      ? old
      : row;
  }

  return () =>
    (reading ??= read(Date.now() < everyoneAt ? since : 0).finally(() => (reading = undefined)));
}

function labelOf(sorted: Pupil[], at: number) {
  const { name } = sorted[at];
  const isNamesake = (other?: Pupil) => other && !compare(other.name, name);
  if (!isNamesake(sorted[at - 1]) && !isNamesake(sorted[at + 1])) return name;
  return `${name} (${at - sorted.findIndex(isNamesake) + 1})`;
}
