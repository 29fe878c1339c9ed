/** An address whose parts are escaped. */
export function url(fixed: TemplateStringsArray, ...parts: (string | number)[]) {
  return String.raw(fixed, ...parts.map(encodeURIComponent));
}

/** What opening a room's link does. */
export type Way = "play" | "watch" | "copy" | "projector";

export const roomPath = (id: string, way: Way = "play") =>
  way === "play" ? url`/r/${id}` : url`/r/${id}?${way}`;
export const replayPath = (id: string) => url`/replay/${id}`;
export const profilePath = (id: string) => url`/p/${id}`;
export const classPath = (id: string) => url`/class/${id}`;
export const mapPath = (id: string) => url`/map/${id}`;
export const drawingPath = (id: string) => url`/maps/${id}`;
export const editorPath = (id: string) => url`/editor/${id}`;
export const puzzlePath = (id: string, classId?: string | null) =>
  classId ? url`/puzzle/${id}?class=${classId}` : url`/puzzle/${id}`;

/** The teacher's page, ready to hand these puzzles out. */
export const handOutPath = (puzzles: string[]) => `/teach?pick=${puzzles.map(encodeURIComponent)}`;

/** What this page is about, as in `/replay/ID`. */
export const pageId = () => location.pathname.split("/")[2] ?? "";

export const socketUrl = (origin: string, id: string) =>
  origin.replace(/^http/, "ws") + url`/ws/${id}?encoding=predicted&pointers=true&lean=true`;

/** Whether a name means "this computer", and so is of no use to anyone else. */
export const isLoopback = (hostname: string) =>
  /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);

const SPOKEN_ID = /(?:[a-z]+[\s_-]+){4}\d{4}(?!\d)/;

/** Reads a room's link, or its id as someone might type it after hearing it. */
export function parseRoomAddress(text: string): { id: string; way: Way } | null {
  const address = text.toLowerCase().replaceAll("%20", " ");
  const named = (address.match(/\/r\/([^/?#&%\s]+)/)?.[1] ?? address).trim();
  const written = address.match(SPOKEN_ID)?.[0] ?? named;
  const id = written.replace(/[\s_-]+/g, "-");
  if (!/^[a-z0-9][a-z0-9-]*$/.test(id)) return null;
  // On its way a link may have lost or escaped its `?`, or gained a full stop.
  const tail = address.slice(address.indexOf(written) + written.length).split(/\s/)[0];
  const asked = tail.replace(/%(25)*[0-9a-f]{2}/g, "&").split(/(?:=[^&?]*|[^a-z])+/);
  const ways = ["copy", "watch", "projector"] as const;
  return { id, way: ways.find((way) => asked.includes(way)) ?? "play" };
}
