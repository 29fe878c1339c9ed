/** @import { State } from "../state.js" */
import { find, setAttribute, setText } from "../../page/elements.js";
import { phaseText } from "../advice.js";
import { isRunning } from "../state.js";

/**
 * Like every panel, it binds its part of the page and returns the function that updates it.
 * @param {State} state
 */
export function headerPanel(state) {
  const [watching, generation, phase, name, facts] = [
    "#watching",
    "#generation",
    "#phase",
    "#name",
    "#facts",
  ].map((selector) => find(selector));
  document.title = `${state.id} · Multilife`;
  setText(find("#room-id"), state.id);
  return () => {
    setText(watching, `${state.status?.spectators ?? 0} watching`);
    setText(generation, state.mirror.generation.toLocaleString("en"));
    setText(phase, phaseText(state));
    setAttribute(
      phase,
      "data-live",
      state.condition === "open" &&
        isRunning(state) &&
        !state.status?.waiting &&
        !state.status?.paused,
    );
    setText(name, state.name);
    const { room } = state;
    setText(
      facts,
      room ? `${room.width} × ${room.height} · ${room.rule} rule · ${room.tick_ms} ms` : "",
    );
  };
}
