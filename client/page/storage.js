/** @typedef {"localStorage" | "sessionStorage"} Area */

const PREFIX = "multilife:";

/**
 * Stands in when the browser refuses storage, so the game works until the page closes.
 * @type {Record<Area, Map<string, string>>}
 */
const unsaved = { localStorage: new Map(), sessionStorage: new Map() };

/**
 * @param {Area} area
 * @param {string} key
 */
export function recall(area, key) {
  try {
    return unsaved[area].get(key) ?? window[area].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {string | null} value Null forgets it.
 */
export function remember(area, key, value) {
  unsaved[area].delete(key);
  try {
    if (value === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, value);
  } catch {
    if (value !== null) unsaved[area].set(key, value);
  }
}

/**
 * A value that was saved as JSON, or null if it is missing or damaged.
 * @param {Area} area
 * @param {string} key
 */
export function recallJson(area, key) {
  try {
    return JSON.parse(recall(area, key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Whether a value will outlast the page.
 * @param {Area} area
 * @param {string} key
 */
export function isStored(area, key) {
  return recall(area, key) !== null && !unsaved[area].has(key);
}

/**
 * @param {Area} area
 * @param {string} start
 */
export function keysStartingWith(area, start) {
  const keys = new Set(unsaved[area].keys());
  try {
    for (const key of Object.keys(window[area])) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Storage is refused, so the unsaved keys are all that there are.
  }
  return [...keys].filter((key) => key.startsWith(start));
}
