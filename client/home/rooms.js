/** @import { Settings, Status } from "../net/messages.js" */
import { SPECIES } from "../life/species.js";
import { roomPath } from "../net/addresses.js";
import { listRooms } from "../net/api.js";
import { find, instantiate, setAttribute, setText, show } from "../page/elements.js";

const REFRESH_MS = 4000;

/**
 * Each room keeps its row between refreshes, so that a refresh never takes the focus away.
 * @type {Map<string, HTMLElement>}
 */
const rows = new Map();

/** Shows the listed rooms, and keeps them current while the page is visible. */
export function followRooms() {
  refresh();
  setInterval(() => document.hidden || refresh(), REFRESH_MS);
}

async function refresh() {
  const note = find("#no-rooms");
  const rooms = await listRooms().catch(() => null);
  show(note, !rooms?.length);
  setText(
    note,
    rooms
      ? "No rooms are listed right now. Create one, and list it here."
      : "The server cannot be reached. Trying again…",
  );
  if (!rooms) return;
  for (const [id, row] of rows) {
    if (rooms.some((room) => room.id === id)) continue;
    row.remove();
    rows.delete(id);
  }
  for (const room of rooms) {
    const row = rows.get(room.id) ?? find("#rooms").appendChild(instantiate("#room-row"));
    rows.set(room.id, row);
    describe(row, room);
  }
}

/**
 * @param {HTMLElement} row
 * @param {Settings & Status} room
 */
function describe(row, room) {
  const free = room.seats.filter((seat) => seat.open).length;
  const seats = free ? `${free} ${free === 1 ? "seat" : "seats"} free` : "full";
  const facts = [
    `${room.rule} ${room.mode}`,
    `${room.width} × ${room.height}`,
    room.phase,
    seats,
    `${room.spectators} watching`,
  ];
  setText(find("h3", row), room.id);
  setText(find("p", row), facts.join(" · "));
  for (const { species, open } of room.seats) {
    const symbol = find(`[data-species="${species}"]`, row);
    setText(symbol, SPECIES[species].symbol);
    symbol.classList.toggle("free", open);
  }
  setAttribute(find(".watch", row), "href", roomPath(room.id, "watch"));
  setAttribute(find(".join", row), "href", roomPath(room.id));
  show(find(".join", row), free > 0);
}
