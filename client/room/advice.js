// The words that tell a visitor what is going on and what they can do about it.

/** @import { State } from "./state.js" */
import { speciesLabel } from "../life/species.js";
import { canEdit, drawingSpecies, isMatch, isRunning, mayTake, totalPopulation } from "./state.js";

/** @type {Record<string, string>} */
const PHASES = { lobby: "Lobby", countdown: "Get ready", running: "Running", finished: "Finished" };

/** @param {State} state */
export function phaseText(state) {
  if (state.condition === "connecting") return "Connecting";
  if (state.condition !== "open") return "Offline";
  if (!state.status) return "Connecting";
  if (state.status.paused) return "Paused";
  if (state.status.waiting) return "Your move";
  return (
    PHASES[state.status.phase] ?? (state.hostKey ? "Stopped" : "Waiting for the host to start")
  );
}

/**
 * Shown across an empty board, until the visitor starts on it.
 * @param {State} state
 * @returns {[title: string, detail: string] | null}
 */
export function emptyBoardHint(state) {
  if (isMatch(state)) return null;
  const begun =
    state.sketch.size || state.sent.length || (state.held && state.hover) || state.delivery;
  if (state.condition !== "open" || state.seating || totalPopulation(state) || begun) return null;
  if (!canEdit(state))
    return ["Nothing is alive yet", "Cells appear here as the players draw them."];
  const title = `You are ${speciesLabel(drawingSpecies(state))}`;
  if (isRunning(state)) return [title, "Pick a stamp and place it here, or sketch a shape."];
  return state.hostKey
    ? [title, "Draw here or place a stamp, then press Start. Random fills the board."]
    : [title, "Draw here or place a stamp. Your cells come to life when the host starts."];
}

/** @param {State} state */
export function toolHint(state) {
  if (state.held && isMatch(state))
    return "Place it inside your outline: click, or use the arrows and Space. Dots forecast the ground it wins.";
  if (state.held) return "Aim it on the board, then place it.";
  if (state.tool === "select") return "Drag a box around the cells to copy or export.";
  if (state.tool === "erase")
    return `Drag over ${state.hostKey ? "any" : "your own"} cells to remove them.`;
  return isRunning(state) || isMatch(state)
    ? "A lone cell would die at once. Sketch a whole shape, then place it."
    : "Press a cell to toggle it. A drag draws, or erases if it starts on a live cell.";
}

/**
 * Why the visitor has no seat, or null if they have one or may be about to.
 * @param {State} state
 * @returns {{text: string, offer: boolean} | null}
 */
export function spectatorNote(state) {
  if (state.watchOnly) return { text: "This is a watch-only link.", offer: false };
  if (state.species || state.seating || !state.status) return null;
  const { seats, locked } = state.status;
  const offer = seats.some((seat) => mayTake(state, seat));
  if (state.unseated) return { text: "The host freed your seat.", offer };
  if (offer) return { text: "A seat is free.", offer };
  if (locked) return { text: "The host has locked the seats.", offer };
  const text = seats.some((seat) => seat.kind === "bot" && !seat.held)
    ? "The bots keep their seats for now. You will be offered one when it frees."
    : "All four seats are taken. You will be offered one when it frees.";
  return { text, offer: false };
}
