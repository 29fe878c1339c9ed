// What only duels, teams and parties have. A match of four lone players never loads it.

/** @import { State } from "../state/state.js" */
/** @import { View } from "../view/view.js" */
import { find, show } from "../page/elements.js";
import { homingPanel } from "./homing.js";
import { minimapPanel } from "./minimap.js";
import { reactionsPanel } from "./reactions.js";
import { rosterPanel } from "./roster.js";
import { teammatesPanel } from "./teammates.js";

/**
 * @param {State} state
 * @param {View} view
 */
export function crowdPanel(state, view) {
  const bar = find("#crowd");
  const sheets = ["teams", "crowd"].map((name) => {
    const href = new URL(`../css/${name}.css`, import.meta.url);
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    link.addEventListener("load", state.redraw);
    return document.head.appendChild(link);
  });
  const panels = [
    rosterPanel(state),
    homingPanel(state, view),
    minimapPanel(state, view),
    teammatesPanel(state, view),
    reactionsPanel(state),
  ];
  return () => {
    if (!sheets.every(({ sheet }) => sheet)) return;
    for (const update of panels) update();
    show(bar, bar.querySelector("button:not([hidden])") !== null);
  };
}
