/** @import { State } from "./state.js" */
import { find, setText, show } from "../page/elements.js";
import { goTo, isSeeking, setPlaying, timeAt, wantedGeneration } from "./state.js";

/**
 * Play, pause, step and speed, and the clock that they move.
 * @param {State} state
 */
export function transportPanel(state) {
  const { reel } = state;
  const [play, generation, time, seeking] = ["#play", "#generation", "#time", "#seeking"].map(
    (selector) => find(selector),
  );
  const speed = /** @type {HTMLSelectElement} */ (find("#speed"));
  const moves = { "#first": -reel.length, "#back": -1, "#forward": 1, "#last": reel.length };

  play.addEventListener("click", () => setPlaying(state, !state.playing));
  for (const [selector, distance] of Object.entries(moves)) {
    find(selector).addEventListener("click", () => goTo(state, wantedGeneration(state) + distance));
  }
  speed.addEventListener("change", () => {
    state.speed = Number(speed.value);
  });

  return () => {
    setText(play, state.playing ? "Pause" : "Play");
    setText(generation, reel.generation.toLocaleString("en"));
    setText(time, `${timeAt(state, reel.generation)} / ${timeAt(state, reel.length)}`);
    show(seeking, isSeeking(state));
  };
}
