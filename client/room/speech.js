// What a screen reader is told. The board changes many times a second, so most of it goes unsaid.

/** @import { State } from "./state.js" */
import { cellAt } from "../life/board.js";
import { wrapCell } from "../life/shapes.js";
import { ranked, SPECIES } from "../life/species.js";
import { placeText, winnersText } from "../page/words.js";
import { phaseText } from "./advice.js";
import { groundShare, isMatch, placeOf } from "./state.js";

/**
 * The phase, with the visitor's species before a match and the result after it.
 * @param {State} state
 */
export function phaseSpeech(state) {
  const { status, species } = state;
  const phase = `${phaseText(state)}.`;
  if (state.condition !== "open") return phase;
  if (status?.phase === "finished" && status.winners) {
    const own = species ? ` You came ${placeText(placeOf(state, species))}.` : "";
    return `${phase} ${winnersText(status.winners)}.${own}`;
  }
  return species && status?.phase === "countdown"
    ? `${phase} You are ${SPECIES[species].name}.`
    : phase;
}

/** @param {State} state */
export function standingsSpeech(state) {
  const scores = isMatch(state) ? state.ground : state.population;
  const lines = ranked(scores).map((species) => {
    const score = isMatch(state) ? groundShare(state, species) : `${scores[species - 1]} alive`;
    return `${SPECIES[species].name}${species === state.species ? ", you," : ""} ${score}.`;
  });
  return lines.join(" ");
}

/** @param {State} state */
export function cursorSpeech({ hover, mirror: { board } }) {
  if (!hover || !board) return "";
  const [x, y] = wrapCell(hover, board);
  return `Column ${x}, row ${y}, ${SPECIES[cellAt(board, x, y)]?.name ?? "empty"}.`;
}
