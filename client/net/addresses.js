/**
 * Reads a room's link, or its id as someone might type it after hearing it.
 * @param {string} text
 * @returns {{id: string, watch: boolean} | null}
 */
export function parseRoomAddress(text) {
  const link = text.match(/\/r\/([^/?#\s]+)\/?(?:\?([^#\s]*))?/i);
  const id = (link ? link[1] : text)
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "-");
  if (!/^[a-z0-9][a-z0-9-]*$/.test(id)) return null;
  return { id, watch: new URLSearchParams(link?.[2]).has("watch") };
}

/**
 * @param {string} id
 * @param {boolean} [watch]
 */
export function roomPath(id, watch = false) {
  return `/r/${id}${watch ? "?watch" : ""}`;
}

/**
 * @param {string} origin
 * @param {string} id
 */
export function socketUrl(origin, id) {
  return `${origin.replace(/^http/, "ws")}/ws/${id}?encoding=binary`;
}
