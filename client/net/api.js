/** @import { History, Settings, Status } from "./messages.js" */

/**
 * @param {Partial<Settings>} settings
 * @returns {Promise<Settings & {host_token: string}>}
 */
export function createRoom(settings) {
  return post("/api/rooms", settings);
}

/**
 * The id of a match to play now.
 * @param {boolean} firstTime Asks for a lesson.
 * @returns {Promise<string>}
 */
export async function findMatch(firstTime) {
  return (await post("/api/play", { first_time: firstTime })).id;
}

/** @returns {Promise<string>} The id of the endless match between bots. */
export async function findShowcase() {
  return (await (await call("/api/showcase")).json()).id;
}

/**
 * @param {string} id
 * @returns {Promise<History>}
 */
export async function fetchHistory(id) {
  return (await call(`/api/rooms/${id}/history`)).json();
}

/** @returns {Promise<(Settings & Status)[]>} */
export async function listRooms() {
  return (await call("/api/rooms")).json();
}

/**
 * @param {string} id
 * @returns {Promise<Settings & Status>}
 */
export async function findRoom(id) {
  return (await call(`/api/rooms/${id}`)).json();
}

/**
 * Rejects unless this is the room's host's key.
 * @param {string} id
 * @param {string} key
 */
export async function checkHostKey(id, key) {
  // A header cannot carry anything else, and fetch would blame the network.
  if (!/^[!-~]+$/.test(key)) throw new Error("That is not a host's key.");
  await call(`/api/rooms/${id}/host`, { headers: { Authorization: `Bearer ${key}` } });
}

/**
 * @param {string} path
 * @param {object} content
 */
async function post(path, content) {
  const headers = { "Content-Type": "application/json" };
  return (await call(path, { method: "POST", headers, body: JSON.stringify(content) })).json();
}

/**
 * Rejects with an error whose message is fit to show.
 * @param {string} path
 * @param {RequestInit} [options]
 */
async function call(path, options) {
  const response = await fetch(path, options).catch(() => null);
  if (!response) throw new Error("The server cannot be reached.");
  if (response.ok) return response;
  const refusal = await response.json().catch(() => null);
  throw new Error(refusal?.message ?? `The server answered ${response.status}.`);
}
