/** @import { Board } from "../../life/board.js" */
/** @import { State } from "../../room/state.js" */
/** @import { View } from "../../view/view.js" */
import { copyBoard } from "../../life/board.js";
import { find, show } from "../../page/elements.js";
import { canEdit } from "../../room/state.js";
import { ripple } from "../../view/ripple.js";
import { pin } from "../../view/view.js";
import { arrivals } from "../arrivals.js";
import { matchRoom } from "../figures.js";

/**
 * Draws the eye: a ripple where anyone places, and a glow on the visitor's home until they do.
 * @param {State} state
 * @param {View} view
 */
export function cuesPanel(state, view) {
  const beacon = find("#beacon");
  /** @type {{board: Board, generation: number} | null} */
  let last = null;
  let shown = state.landing;

  return () => {
    const { board, generation } = state.mirror;
    const { landing, species } = state;
    const { homes, rule } = matchRoom(state);
    if (!board || !view.scene) return;
    if (landing && landing !== shown) ripple(view, species, landing.cell, `−${landing.cost}`);
    shown = landing;
    if (last?.generation === generation - 1) {
      for (const arrival of arrivals(last.board, board, rule)) {
        if (arrival.species !== species) ripple(view, arrival.species, arrival.cell, "");
      }
    }
    if (last?.generation !== generation || !generation)
      last = { board: copyBoard(board), generation };

    const home = canEdit(state) && !state.ground[species - 1] && homes[species - 1];
    show(beacon, Boolean(home));
    if (!home) return;
    const side = view.scene.camera.scale / devicePixelRatio;
    pin(view, beacon, [home.x + (home.width - 1) / 2, home.y + (home.height - 1) / 2]);
    Object.assign(beacon.style, {
      width: `${home.width * side}px`,
      height: `${home.height * side}px`,
    });
  };
}
