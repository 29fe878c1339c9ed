/** @typedef {"play" | "watch" | "copy" | "projector"} Way What opening a room's link does. */

/**
 * Reads a room's link, or its id as someone might type it after hearing it.
 * @param {string} text
 * @returns {{id: string, way: Way} | null}
 */
export function parseRoomAddress(text) {
  const link = text.match(/\/r\/([^/?#\s]+)\/?(?:\?([^#\s]*))?/i);
  const id = (link ? link[1] : text)
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "-");
  if (!/^[a-z0-9][a-z0-9-]*$/.test(id)) return null;
  const query = new URLSearchParams(link?.[2]);
  const ways = /** @type {const} */ (["copy", "watch", "projector"]);
  return { id, way: ways.find((way) => query.has(way)) ?? "play" };
}

/**
 * @param {string} id
 * @param {Way} [way]
 */
export function roomPath(id, way = "play") {
  return `/r/${id}${way === "play" ? "" : `?${way}`}`;
}

/**
 * @param {string} origin
 * @param {string} id
 */
export function socketUrl(origin, id) {
  return `${origin.replace(/^http/, "ws")}/ws/${id}?encoding=predicted`;
}

/** @param {string} id */
export function replayPath(id) {
  return `/replay/${encodeURIComponent(id)}`;
}

/** @param {string} text */
export function qrPath(text) {
  return `/api/qr.svg?text=${encodeURIComponent(text)}`;
}

/**
 * Whether a name means "this computer", and so is of no use to anyone else.
 * @param {string} hostname
 */
export function isLoopback(hostname) {
  return /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);
}
