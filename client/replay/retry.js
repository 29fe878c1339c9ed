/** @import { State } from "./state.js" */
import { createRetry } from "../net/reviews.js";
import { onSubmit } from "../page/elements.js";
import { ensurePlayer } from "../page/player.js";
import { remember } from "../page/storage.js";
import { asPlayer } from "../page/sync.js";
import { adoptRoom } from "../page/visitor.js";
import { waitForSpace } from "../page/waiting.js";
import { setPlaying, wantedGeneration } from "./state.js";

/**
 * A form that takes the visitor to a new match, which goes on from the moment on the board.
 * @param {HTMLElement} form
 * @param {State} state
 * @param {() => number} chosenRow Whose seat they take.
 */
export function bindRetry(form, state, chosenRow) {
  onSubmit(form, async () => {
    setPlaying(state, false);
    const [row, generation] = [chosenRow(), wantedGeneration(state)];
    /** @param {{key: string}} [player] */
    const ask = (player) => createRetry(state.id, row, generation, player?.key);
    await ensurePlayer();
    const room = await waitForSpace(form, async () => (await asPlayer(ask)) ?? ask());
    if (!room) return;
    // Where the room's page looks for a seat's token: the tab's, and the copy for a new tab.
    remember("sessionStorage", `seat:${room.id}`, room.token);
    remember("localStorage", `seat:${room.id}:${room.seat_species}`, room.token);
    location.assign(adoptRoom(room));
  });
}
