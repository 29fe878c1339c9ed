// The room's rule in words and moving pictures. It loads when help is first opened.

import { boardFrom } from "../../life/board.js";
import { RULES } from "../../life/rules.js";
import { step } from "../../life/step.js";
import { find, setText } from "../../page/elements.js";
import { createView, drawView } from "../../view/view.js";

const TICK_MS = 100;
const CONTEST = "111 ... 222";
/** @type {Record<string, string>} */
const MEETINGS = {
  classic: CONTEST,
  fair: CONTEST,
  predator: "111 .22 .22",
  quadlife: "... 123 ...",
};

/**
 * @typedef {object} Scene
 * @property {string} shape Rows of cells, set in the middle of a square board.
 * @property {number} side
 * @property {number} pace Ticks to a generation.
 * @property {number} generations Shown before it starts again.
 * @property {boolean} [painted] Whether the ground shows.
 */

/**
 * @param {HTMLDialogElement} dialog
 * @param {string} rule
 */
export function illustrate(dialog, rule) {
  const { name, living, meeting } = RULES[rule];
  setText(find("#living"), living);
  setText(find("#meeting"), meeting);
  setText(find("#rule-name"), `The ${name} rule.`);
  /** @type {Scene[]} */
  const scenes = [
    { shape: ".1. ..1 111", side: 8, pace: 4, generations: 32 },
    { shape: ".33 33. .3.", side: 24, pace: 1, generations: 60, painted: true },
    { shape: MEETINGS[rule], side: 7, pace: 12, generations: 2 },
  ];
  const players = [...dialog.querySelectorAll(".scene")].map((stage, index) =>
    player(/** @type {HTMLElement} */ (stage), scenes[index], rule),
  );
  let tick = 0;
  setInterval(() => {
    if (!dialog.open || document.hidden) return;
    for (const play of players) play(tick);
    tick++;
  }, TICK_MS);
}

/**
 * @param {HTMLElement} stage
 * @param {Scene} scene
 * @param {string} rule
 */
function player(stage, { shape, side, pace, generations, painted }, rule) {
  const view = createView(stage, find("div", stage), () => {});
  const margin = (side - 3) >> 1;
  const rows = Array.from({ length: side }, (_, y) =>
    (".".repeat(margin) + (shape.split(" ")[y - margin] ?? "")).padEnd(side, "."),
  );
  let board = boardFrom(rows);
  view.canvases.ground.canvas.hidden = !painted;
  /** @param {number} tick */
  return (tick) => {
    if (tick % (pace * generations) === 0) board = boardFrom(rows);
    else if (tick % pace === 0) step(board, rule);
    drawView(view, board, []);
  };
}
