// A player's link. Its key is in the fragment, which a browser never sends to a server.

/** @typedef {{id: string, key: string, played: boolean}} PlayerLink */

/**
 * @param {string} origin
 * @param {PlayerLink} link `played` spares the other device the lesson.
 */
export function writeLink(origin, { id, key, played }) {
  return `${origin}/player#id=${id}&key=${key}&played=${Number(played)}`;
}

/**
 * Finds a link in text that a message may have wrapped or quoted. The last field is one digit, so
 * a link that was cut short anywhere is not found.
 * @param {string} text
 * @returns {PlayerLink | null}
 */
export function readLink(text) {
  const found = text.replace(/\s/g, "").match(/#id=([\w-]+)&key=([\w-]+)&played=([01])/);
  return found && { id: found[1], key: found[2], played: found[3] === "1" };
}
