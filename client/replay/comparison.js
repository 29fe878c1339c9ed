// A placement and a better move, played side by side from the same moment.

/** @import { Board } from "../life/board.js" */
/** @import { Area, BetterMove, ReviewedPlacement } from "../net/messages.js" */
/** @import { Cell } from "../life/shapes.js" */
/** @import { State } from "./state.js" */
import { copyBoard, eachCell, setCell } from "../life/board.js";
import { step } from "../life/step.js";
import { isCalm } from "../page/calm.js";
import { find, setText } from "../page/elements.js";
import { gainText } from "../score/highlights.js";
import { closeIn } from "../view/camera.js";
import { createView, drawView } from "../view/view.js";
import { outlineOf } from "./panels.js";
import { boardWithout } from "./playback.js";
import { isSeeking, timeAt } from "./state.js";

const GENERATION_MS = 40;
/** The moves are shown as they landed for this long, before they play. */
const OPENING_MS = 900;
const STEPPING_MS = 12;
const FEWEST_CELLS = 40;
const MARGIN_CELLS = 8;
/** These are faint, so that the live cells show through. */
const [WON, LOST] = ["rgb(255 255 255 / 0.45)", "rgb(255 80 70 / 0.8)"];

/**
 * @typedef {object} Comparison
 * @property {ReviewedPlacement} reviewed
 * @property {(ReviewedPlacement | BetterMove)[]} moves
 * @property {Board[]} first The board with each move, and then with neither.
 * @property {Board[]} boards The same, some generations on.
 * @property {number} shown How many.
 * @property {number} position How many are wanted, with a fraction. It is below 0 in the opening.
 * @property {number | null} clock The time of the last animation frame, while playing.
 */

/**
 * How many cells across a view needs, to show any one of these areas.
 * @param {Area[]} areas
 */
export function sideFor(areas) {
  const sides = areas.flatMap(({ width, height }) => [width, height]);
  return Math.max(FEWEST_CELLS, Math.max(...sides) + MARGIN_CELLS);
}

/** @param {State} state */
export function comparisonDialog(state) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#comparison"));
  const slider = /** @type {HTMLInputElement} */ (find("input", dialog));
  const [play, elapsed] = [find("#play-both"), find(".scrub span", dialog)];
  const sides = [...dialog.querySelectorAll("figure")].map((figure) => ({
    figure,
    view: createView(find(".scene", figure), find(".scene div", figure), state.redraw),
  }));
  /** @type {Comparison | null} */
  let current = null;

  play.addEventListener("click", () => {
    if (!current) return;
    if (current.position >= current.reviewed.horizon) current.position = 0;
    current.clock = current.clock === null ? performance.now() : null;
    state.redraw();
  });
  slider.addEventListener("input", () => {
    if (current) Object.assign(current, { position: slider.valueAsNumber, clock: null });
    state.redraw();
  });
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

  /**
   * The replay must be on its way to the placement's generation.
   * @param {ReviewedPlacement} reviewed
   * @param {string} title Of the move that was played.
   */
  function open(reviewed, title) {
    const { better, generation, horizon } = reviewed;
    if (!better) return;
    const moves = [reviewed, better];
    const [position, clock] = isCalm() ? [0, null] : [-OPENING_MS / GENERATION_MS, 0];
    current = { reviewed, moves, first: [], boards: [], shown: 0, position, clock };
    setText(find("h2", dialog), `A better move at ${timeAt(state, generation)}`);
    for (const [at, { figure }] of sides.entries()) {
      const { cost, gain } = moves[at];
      setText(find("h3", figure), at ? `Better: ${better.name}` : title);
      setText(find("p", figure), `${cost} energy, ends at ${gainText(gain)}`);
    }
    slider.max = String(horizon);
    dialog.dataset.species = String(state.replay.placements[reviewed.index].species);
    dialog.showModal();
    state.redraw();
  }

  function update() {
    if (!current || !dialog.open || isSeeking(state)) return;
    const { reviewed, moves } = current;
    const { species } = state.replay.placements[reviewed.index];
    if (!current.first.length) {
      setUp(state, current);
      const side = sideFor(moves.map(({ area }) => area));
      for (const [at, { view }] of sides.entries()) {
        view.resized = true;
        drawView(view, current.boards[at], []);
        if (view.display) closeIn(view.display.camera, moves[at].area, side);
      }
    }
    if (runOn(current, state.playback.rule)) state.redraw();
    const { boards, shown, clock } = current;
    for (const [at, { figure, view }] of sides.entries()) {
      const won = groundOver(boards[at], boards[2], species);
      const lost = groundOver(boards[2], boards[at], species);
      const marks = shown
        ? [dots(won, WON), dots(lost, LOST)]
        : [outlineOf({ cells: moves[at].cells, species })];
      drawView(view, boards[at], marks, clock !== null);
      setText(find("b", figure), gainText(won.length - lost.length));
    }
    slider.value = String(Math.max(0, Math.floor(current.position)));
    setText(elapsed, `${shown} of ${reviewed.horizon}`);
    setText(play, clock !== null ? "Pause" : shown < reviewed.horizon ? "Play" : "Again");
  }

  return { open, update };
}

/**
 * @param {State} state
 * @param {Comparison} comparison
 */
function setUp({ playback, replay }, comparison) {
  const placement = replay.placements[comparison.reviewed.index];
  const neither = boardWithout(playback, placement);
  const played = comparison.moves.map(({ cells }) => {
    const board = copyBoard(neither);
    for (const [x, y] of cells) setCell(board, x, y, placement.species);
    return board;
  });
  comparison.first = [...played, neither];
  comparison.boards = comparison.first.map(copyBoard);
  if (comparison.clock !== null) comparison.clock = performance.now();
}

/**
 * Steps the boards for a part of this animation frame, and says whether there is more to do.
 * @param {Comparison} comparison
 * @param {string} rule
 */
function runOn(comparison, rule) {
  const [now, { horizon }] = [performance.now(), comparison.reviewed];
  if (comparison.clock !== null) {
    const position = comparison.position + (now - comparison.clock) / GENERATION_MS;
    comparison.position = Math.min(horizon, position);
    comparison.clock = position < horizon ? now : null;
  }
  const wanted = Math.max(0, Math.floor(comparison.position));
  if (wanted < comparison.shown) {
    comparison.boards = comparison.first.map(copyBoard);
    comparison.shown = 0;
  }
  while (comparison.shown < wanted && performance.now() - now < STEPPING_MS) {
    for (const board of comparison.boards) step(board, rule);
    comparison.shown++;
  }
  return comparison.clock !== null || comparison.shown < wanted;
}

/**
 * The ground that a species holds on one board and not on another.
 * @param {Board} board
 * @param {Board} other
 * @param {number} species
 */
function groundOver(board, other, species) {
  const [own, others] = [board.ground[species - 1], other.ground[species - 1]];
  /** @type {Cell[]} */
  const cells = [];
  eachCell(
    board,
    (word) => own[word] & ~others[word],
    (x, y) => cells.push([x, y]),
  );
  return cells;
}

/**
 * @param {Cell[]} cells
 * @param {string} colour
 */
function dots(cells, colour) {
  return { cells, fill: colour, outline: colour, dotted: true };
}
