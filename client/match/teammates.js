// What teammates show each other on the board: where they aim, what they place, and their pings.

/** @import { Cell } from "../life/shapes.js" */
/** @import { State } from "../state/state.js" */
/** @import { View } from "../view/view.js" */
import { wrapCell } from "../life/shapes.js";
import { find, instantiate, setText, show } from "../page/elements.js";
import { hasTeams, matchRoom } from "../state/match.js";
import { attempt, notify } from "../state/notices.js";
import { isOnline, isRunning } from "../state/state.js";
import { TOUCH_SLOP, travel } from "../view/navigation.js";
import { cellPointedAt, pinLabel } from "../view/view.js";

const AIM_MS = 500;
/** How long each is on the board. `css/crowd.css` fades it out by then. */
const SHOWN_MS = { aims: 2400, placed: 2400, marks: 6000 };
const KINDS = /** @type {const} */ (["aims", "placed", "marks"]);

/** @typedef {{kind: (typeof KINDS)[number], seat: number, cell: Cell, at: number}} Spot */

/**
 * Each seat's latest ping, and its latest aim or placement, the oldest first.
 * @param {State} state
 */
function liveSpots(state) {
  /** @type {Map<string, Spot>} */
  const spots = new Map();
  const now = performance.now();
  for (const { message, at } of isRunning(state) ? state.server.signals : []) {
    if (message.type !== "team") continue;
    for (const kind of KINDS.filter((each) => now - at < SHOWN_MS[each])) {
      for (const [seat, x, y] of message[kind] ?? []) {
        if (seat === state.seat.index && kind !== "marks") continue;
        const key = `${seat} ${kind === "marks"}`;
        const last = spots.get(key);
        // The aim that led to a placement may arrive just after it.
        if (kind === "aims" && last?.kind === "placed" && at - last.at < 2 * AIM_MS) continue;
        spots.delete(key);
        spots.set(key, { kind, seat, cell: [x, y], at });
      }
    }
  }
  return spots;
}

/** @param {State} state */
export function livePings(state) {
  return [...liveSpots(state).values()]
    .filter(({ kind }) => kind === "marks")
    .map(({ cell }) => cell);
}

/** @param {State} state */
function hasCompany(state) {
  const { species, index } = state.seat;
  const players = hasTeams(state) ? (state.server.status?.players ?? []) : [];
  return players.some((each, at) => each.player && each.species === species && at !== index);
}

/**
 * @param {State} state
 * @param {View} view
 */
export function teammatesPanel(state, view) {
  const button = find("#ping");
  const shareAim = aimSharer(state);
  /** @type {Map<string, {at: number, marker: HTMLElement}>} */
  const markers = new Map();
  bindPings(state, view, button);

  /** @param {Spot} spot */
  const addMarker = ({ kind, seat, at }) => {
    const marker = view.surface.appendChild(instantiate("#teammate"));
    const mine = seat === state.seat.index;
    const name = mine ? "You" : (state.server.status?.players[seat]?.name ?? "");
    marker.dataset.kind = kind;
    setText(find("bdi", marker), name);
    if (kind === "marks" && !mine) notify(state, `\u2068${name}\u2069 pinged a spot`);
    setTimeout(state.redraw, SHOWN_MS[kind]);
    return { at, marker };
  };

  return () => {
    show(button, hasCompany(state));
    button.toggleAttribute("disabled", !isRunning(state));
    shareAim();
    const spots = liveSpots(state);
    for (const [key, { at, marker }] of markers) {
      if (spots.get(key)?.at === at) continue;
      marker.remove();
      markers.delete(key);
    }
    for (const [key, spot] of spots) {
      const shown = markers.get(key) ?? addMarker(spot);
      markers.set(key, shown);
      pinLabel(view, shown.marker, spot.cell);
    }
  };
}

/**
 * Returns the function that sends the aim if it has moved, and has not been sent just now.
 * @param {State} state
 */
export function aimSharer(state) {
  let sent = "";
  let resting = false;
  const share = () => {
    const { hover } = state.tools;
    if (resting || !hover || !isRunning(state) || !isOnline(state) || !hasCompany(state)) return;
    const [x, y] = wrapCell(hover, matchRoom(state));
    if (sent === `${x},${y}`) return;
    [sent, resting] = [`${x},${y}`, true];
    state.request({ type: "aim", x, y });
    setTimeout(() => {
      resting = false;
      share();
    }, AIM_MS);
  };
  return share;
}

/**
 * The button and its key ping the aim. A right click that is no drag pings what it points at.
 * @param {State} state
 * @param {View} view
 * @param {HTMLElement} button
 */
function bindPings(state, view, button) {
  /** @param {Cell | null} cell */
  const ping = (cell) => {
    if (!isRunning(state) || !hasCompany(state)) return;
    if (!cell) return notify(state, "To ping a spot, aim at it first, or right-click it");
    const [x, y] = wrapCell(cell, matchRoom(state));
    attempt(state, { type: "mark", x, y });
  };
  /** @type {PointerEvent | null} */
  let press = null;
  button.addEventListener("click", () => ping(state.tools.hover));
  view.surface.addEventListener("pointerdown", (event) => {
    press = event.button === 2 ? event : null;
  });
  view.surface.addEventListener("pointermove", (event) => {
    if (press && travel(press, event) > TOUCH_SLOP) press = null;
  });
  view.surface.addEventListener("pointerup", (event) => {
    if (press) ping(cellPointedAt(view, event));
    press = null;
  });
}
