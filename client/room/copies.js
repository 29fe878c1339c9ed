/** @import { State } from "./state.js" */
import { copyRoom } from "../net/api.js";
import { find, sentence, setText } from "../page/elements.js";
import { adoptRoom } from "../page/visitor.js";

/**
 * Makes the visitor the host of a new sandbox with this room's board, and returns its path.
 * @param {State} state
 */
export async function ownCopy(state) {
  return adoptRoom(await copyRoom(state.id));
}

/**
 * The copy takes the link's place in the history, so that Back and refresh make no more of them.
 * @param {State} state
 */
export async function followClassLink(state) {
  try {
    location.replace(await ownCopy(state));
  } catch (error) {
    setText(find(".missing h1"), "The room could not be copied");
    setText(find(".missing p"), sentence(/** @type {Error} */ (error).message));
    state.condition = "missing";
    state.redraw();
  }
}
