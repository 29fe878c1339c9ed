// The routes of classes. A key is the teacher's, a pupil's, or that of a player who joined.

import { i18n } from "../words/i18n.ts";
import { url } from "./addresses.ts";
import { call, type Options } from "./http.ts";
import type * as M from "./messages.d.ts";
import { wordedClass } from "./wording.ts";

type Bearer = { key: string };

const as = (bearer: Bearer | null, json?: object): Options => ({
  key: bearer?.key,
  json,
  timeoutMs: 30_000,
});

export const fetchClass = (asker: Bearer | null, id: string) =>
  call<M.ClassPage>("GET", url`/api/classes/${id}`, as(asker)).then(wordedClass);

// A pupil's

/** `device` tells this browser's wrong codes from others' at its address. */
export const sitDown = (code: string, device: string) =>
  call<M.Sitting>("POST", "/api/sittings", as(null, { code, device }));

export const joinClass = (id: string, name: string, another: boolean) =>
  call<M.Sitting>("POST", url`/api/classes/${id}/sittings`, as(null, { name, another }));

/** As the pupil that this player once joined as. */
export const carryOn = (player: Bearer, id: string) =>
  call<M.Sitting>("POST", url`/api/classes/${id}/sittings`, as(player, {}));

export const putOwnName = (pupil: M.Sitting, name: string) =>
  call("POST", url`/api/classes/${pupil.class_id}/pupils`, as(pupil, { name }));

export const fetchBoard = (pupil: Bearer, puzzle: string) =>
  call<M.PlacedCells[] | null>("GET", url`/api/puzzles/${puzzle}/board`, as(pupil));

/** Tells the teacher's wall that the pupil has this puzzle open. */
export const putPresence = (pupil: Bearer, puzzle: string) =>
  call("PUT", url`/api/puzzles/${puzzle}/board`, as(pupil, {}));

export const putBoard = (pupil: Bearer, puzzle: string, placements: M.PlacedCells[], age: number) =>
  call("PUT", url`/api/puzzles/${puzzle}/board`, {
    ...as(pupil, { placements, age }),
    keepalive: true,
  });

// The teacher's

export type Changes = { title?: string; puzzles?: string[]; closed?: boolean };

export const createClass = (teacher: Bearer, title: string, puzzles: string[]) =>
  call<M.Found>("POST", "/api/classes", as(teacher, { title, puzzles }));

export const changeClass = (teacher: Bearer, id: string, changes: Changes) =>
  call<M.ClassPage>("PATCH", url`/api/classes/${id}`, as(teacher, changes)).then(wordedClass);

export const deleteClass = (teacher: Bearer, id: string) =>
  call("DELETE", url`/api/classes/${id}`, as(teacher));

export const renewClassCode = (teacher: Bearer, id: string) =>
  call<M.ShortCode>("POST", url`/api/classes/${id}/code`, as(teacher));

export const postList = (teacher: Bearer, id: string, body: string, preview: boolean) =>
  call<M.NameList>("POST", url`/api/classes/${id}/list?preview=${String(preview)}`, {
    ...as(teacher),
    body,
  });

/** `since` is the last register's, or 0 for every pupil. */
export const fetchRegister = (teacher: Bearer, id: string, since: number) =>
  call<M.Register>("GET", url`/api/classes/${id}/pupils?since=${since}`, as(teacher));

export const fetchTable = (teacher: Bearer, id: string, suffix: "csv" | "xlsx") =>
  call<Blob>("GET", url`/api/classes/${id}/pupils.${suffix}?language=${i18n.locale}`, as(teacher));

export const fetchAnswer = (teacher: Bearer, id: string, pupil: string, puzzle: string) =>
  call<M.Progress>("GET", url`/api/classes/${id}/pupils/${pupil}/${puzzle}`, as(teacher));

export const renamePupil = (teacher: Bearer, id: string, pupil: string, name: string) =>
  call("PATCH", url`/api/classes/${id}/pupils/${pupil}`, as(teacher, { name }));

export const replaceCode = (teacher: Bearer, id: string, pupil: string) =>
  call("POST", url`/api/classes/${id}/pupils/${pupil}/code`, as(teacher));

export const mergePupil = (teacher: Bearer, id: string, pupil: string, into: string) =>
  call("POST", url`/api/classes/${id}/pupils/${pupil}/merge`, as(teacher, { into }));

export const removePupil = (teacher: Bearer, id: string, pupil: string) =>
  call("DELETE", url`/api/classes/${id}/pupils/${pupil}`, as(teacher));
