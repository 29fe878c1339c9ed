/** @import { Settings, Status } from "./messages.js" */

/**
 * @param {Partial<Settings>} settings
 * @returns {Promise<Settings & {host_token: string}>}
 */
export async function createRoom(settings) {
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify(settings);
  return (await call("/api/rooms", { method: "POST", headers, body })).json();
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
