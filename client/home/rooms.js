// The home page's two lists of rooms: those listed for everyone, and the player's own.

/** @import { PlayerRoom, RoomSummary } from "../net/messages.js" */
import { MAX_TEAM, NUMBERS, SPECIES } from "../life/species.js";
import { roomPath } from "../net/addresses.js";
import { listRooms } from "../net/api.js";
import { fetchOwnRooms } from "../net/players.js";
import { find, setAttribute, setText, show } from "../page/elements.js";
import { collapsedList } from "../page/lists.js";
import { asPlayer } from "../page/sync.js";
import { counted, shapeText } from "../page/words.js";
import { showWayBack } from "./way-back.js";

const LISTED_REFRESH_MS = 4000;
const OWN_REFRESH_MS = 15_000;
const SHOWN_AT_FIRST = 4;

const updateListed = collapsedList(
  find("#listed-rooms"),
  SHOWN_AT_FIRST,
  "#room-row",
  describeListed,
);
const updateOwn = collapsedList(find("#own-rooms"), SHOWN_AT_FIRST, "#room-row", describeOwn);

/** Shows the listed rooms, and keeps both lists current while the page is visible. */
export function followRooms() {
  showListedRooms();
  setInterval(() => document.hidden || showListedRooms(), LISTED_REFRESH_MS);
  // The way back should go soon after its match has ended.
  setInterval(
    () => document.hidden || find("#way-back").hidden || showOwnRooms(),
    LISTED_REFRESH_MS,
  );
  setInterval(() => document.hidden || showOwnRooms(), OWN_REFRESH_MS);
}

async function showListedRooms() {
  const note = find("#no-rooms");
  const rooms = await listRooms().catch(() => null);
  show(note, !rooms?.length);
  setText(
    note,
    rooms
      ? "No listed rooms are in use right now. A custom room can be listed here."
      : "The server cannot be reached. Trying again…",
  );
  if (rooms) updateListed(new Map(rooms.map((room) => [room.id, room])));
}

/** A list that fails to load stays as it was. */
export async function showOwnRooms() {
  const rooms = await asPlayer(fetchOwnRooms).then(
    (found) => found ?? [],
    () => null,
  );
  if (!rooms) return;
  const offered = await showWayBack(rooms);
  // Only a match from Play has `rated`. Once it is over, it is among the player's matches.
  const kept = rooms.filter((room) => room.id !== offered && !("rated" in room && room.result));
  updateOwn(new Map(kept.map((room) => [room.id, room])));
  show(find("#own-rooms"), kept.length > 0);
}

/**
 * @param {HTMLElement} row
 * @param {RoomSummary} room
 */
function describeListed(row, room) {
  const { free, full } = vacancies(room);
  const closed = full ? "full" : room.locked ? "locked" : "seats closed";
  const seats = free ? `${counted(free, "seat")} free` : closed;
  describe(row, room, [seats, `${room.spectators} watching`]);
  show(find(".join", row), free > 0);
}

/**
 * A party grows for newcomers, whatever its seats are now.
 * @param {RoomSummary} room
 */
function vacancies({ party, team_size, locked, seats, players, bench = [] }) {
  const unheld = players.filter(({ species, player }) =>
    team_size > 1 ? !player : !seats[species - 1].held,
  );
  const space = party
    ? NUMBERS.length * MAX_TEAM - (players.length - unheld.length) - bench.length
    : unheld.length;
  const open = party ? space : unheld.filter(({ species }) => seats[species - 1].open).length;
  return { free: locked ? 0 : open, full: !space };
}

/**
 * @param {HTMLElement} row
 * @param {PlayerRoom} room
 */
function describeOwn(row, room) {
  const roles = [room.host_token && "host", room.seated && "have a seat"].filter(Boolean);
  describe(row, room, [`you ${roles.join(" and ")}`]);
  setText(find(".join", row), "Open");
  show(find(".watch", row), false);
}

/**
 * @param {HTMLElement} row
 * @param {RoomSummary} room
 * @param {string[]} moreFacts
 */
function describe(row, room, moreFacts) {
  const isUsual = room.species === 4 && room.team_size === 1;
  const size = isUsual ? `${room.width} × ${room.height}` : shapeText(room).toLowerCase();
  const facts = [`${room.rule} ${room.party ? "party" : room.mode}`, size, room.phase];
  setText(find("h3", row), room.id);
  const unbroken = [...facts, ...moreFacts].map((fact) => fact.replaceAll(" ", "\u00a0"));
  setText(find("p", row), unbroken.join(" · "));
  for (const { species, open } of room.seats) {
    const symbol = find(`[data-species="${species}"]`, row);
    const inPlay = room.players.some((seat) => seat.species === species);
    setText(symbol, inPlay ? SPECIES[species].symbol : "");
    symbol.classList.toggle("free", open);
  }
  setAttribute(find(".watch", row), "href", roomPath(room.id, "watch"));
  setAttribute(find(".join", row), "href", roomPath(room.id));
}
