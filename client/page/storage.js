/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * Stands in when the browser refuses storage, so the game works until the page closes.
 * @type {Map<string, string | null>}
 */
const unsaved = new Map();

/**
 * @param {Area} area
 * @param {string} key
 */
export function recall(area, key) {
  try {
    return unsaved.get(`${area}:${key}`) ?? window[area].getItem(`multilife:${key}`);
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
  try {
    if (value === null) window[area].removeItem(`multilife:${key}`);
    else window[area].setItem(`multilife:${key}`, value);
  } catch {
    unsaved.set(`${area}:${key}`, value);
  }
}
