// The box that takes a room's short code, its link or its id.

import { parseRoomAddress, roomPath } from "../net/addresses.js";
import { findRoom, followCode } from "../net/api.js";
import { find, onSubmit } from "../page/elements.js";
import { recall, remember } from "../page/storage.js";

const CODE = /^[a-z0-9]{6}$/i;
/** Too short for an id, so it was meant for a code. */
const NEAR_CODE = /^[a-z0-9]{1,8}$/i;

/** @param {HTMLElement} form */
export function bindJoin(form) {
  const field = /** @type {HTMLInputElement} */ (find("input", form));
  onSubmit(form, async () => location.assign(await pathOf(field.value)));
}

/**
 * Rejects with an error that is fit to show.
 * @param {string} text
 */
async function pathOf(text) {
  const code = text.normalize("NFKC").replace(/[\s-]/g, "");
  if (CODE.test(code)) return followCode(code, deviceWord());
  const room = parseRoomAddress(text);
  if (!room) throw new Error("That is not a room's code, link or id.");
  await findRoom(room.id).catch((error) => {
    if (error.cause !== "no_such_room" || !NEAR_CODE.test(code)) throw error;
    throw new Error(`A room's code has 6 characters, and that has ${code.length}.`);
  });
  return roomPath(room.id, room.way);
}

/** A school shares one address, so the server counts each browser's wrong codes apart. */
function deviceWord() {
  const saved = recall("localStorage", "device");
  if (saved && /^\w{1,32}$/.test(saved)) return saved;
  const word = crypto.getRandomValues(new Uint32Array(2)).join("_");
  remember("localStorage", "device", word);
  return word;
}
