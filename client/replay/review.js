// The review of one row of the result, whose every line leads to its moment.

/** @import { ResultRow, Review, ReviewedPlacement } from "../net/messages.js" */
/** @import { View } from "../view/view.js" */
/** @import { State } from "./state.js" */
import { SPECIES, speciesLabel } from "../life/species.js";
import { fetchReview } from "../net/reviews.js";
import {
  fill,
  find,
  instantiate,
  sentence,
  setAttribute,
  setText,
  show,
} from "../page/elements.js";
import { counted } from "../page/words.js";
import { energyText, gainText, highlightsOf, measureText } from "../score/highlights.js";
import { closeIn, fit } from "../view/camera.js";
import { comparisonDialog, sideFor } from "./comparison.js";
import { bindRetry } from "./retry.js";
import { goTo, goToPlacement, timeAt, wantedGeneration } from "./state.js";

/**
 * @typedef {object} Reviewer
 * @property {State} state
 * @property {View} view
 * @property {ReturnType<typeof comparisonDialog>} comparison
 * @property {number} row
 * @property {Review | null} review That row's, once it has arrived.
 */

/**
 * @param {State} state
 * @param {View} view
 * @param {boolean} returned The visitor came by Back or a refresh, and keeps their place.
 */
export function reviewPanel(state, view, returned) {
  const { result } = state.replay;
  if (!result.length) return () => {};
  const [retry, remark] = [find("#retry"), find("#remark")];
  const retryButtons = document.querySelectorAll("#retry .primary, #retry-move .primary");
  const choice = /** @type {HTMLSelectElement} */ (find("#review select"));
  const asked = new URLSearchParams(location.search);
  const named = result[Number.parseInt(asked.get("row") ?? "", 10)];
  const row = result.indexOf(named ?? state.own ?? result[0]);
  /** @type {Reviewer} */
  const reviewer = { state, view, comparison: comparisonDialog(state), row, review: null };

  choice.append(...result.map((each, at) => new Option(nameOf(state, each), String(at))));
  choice.value = String(row);
  choice.addEventListener("change", () => {
    reviewer.row = Number(choice.value);
    history.replaceState(null, "", `?row=${reviewer.row}`);
    load(reviewer);
  });
  find("#review-again").addEventListener("click", () => load(reviewer));
  for (const form of [retry, find("#retry-move")]) bindRetry(form, state, () => reviewer.row);
  show(retry, true);
  show(find("#review"), true);
  load(reviewer).then(() => {
    const reviewed = placementHere(reviewer);
    if (reviewed && asked.has("at") && !returned && !state.playing) visit(reviewer, reviewed);
  });

  return () => {
    const generation = wantedGeneration(state);
    const over = generation >= state.playback.length;
    const chosen = result[reviewer.row];
    const seat = chosen === state.own ? "your seat" : `\u2068${chosen.name}\u2069's seat`;
    const team = SPECIES[chosen.species].name;
    const name = state.replay.settings.team_size > 1 ? `${seat} in ${team}` : team;
    for (const button of retryButtons) button.toggleAttribute("disabled", over);
    setText(
      find(".quiet", retry),
      over
        ? "Pick an earlier moment to play on from."
        : `Play ${name} from ${timeAt(state, generation)} against bots, unrated.`,
    );
    const words = state.playing ? "" : remarkOn(reviewer);
    setText(remark, words);
    show(remark, words !== "");
    if (!state.playing || document.querySelector(".moves [aria-current=true]")) {
      for (const button of document.querySelectorAll(".moves button")) {
        const here = button.getAttribute("data-generation") === String(generation);
        setAttribute(button, "aria-current", here && !state.playing);
      }
    }
    reviewer.comparison.update();
  };
}

/**
 * @param {State} state
 * @param {ResultRow} row
 */
function nameOf({ own }, row) {
  const name = row === own ? "You" : row.name;
  return `${speciesLabel(row.species)}: ${name}${row.left && row !== own ? " (left)" : ""}`;
}

/** @param {Reviewer} reviewer */
function placementHere({ state, review }) {
  return review?.placements.find(({ generation }) => generation === wantedGeneration(state));
}

/**
 * What the review has to say about the generation on the board.
 * @param {Reviewer} reviewer
 */
function remarkOn(reviewer) {
  const { state, review } = reviewer;
  const reviewed = placementHere(reviewer);
  if (reviewed && state.marked === state.replay.placements[reviewed.index]) {
    return `The outlined shape: ${gainText(reviewed.gain)} for ${reviewed.cost} energy.`;
  }
  const spell = review?.full.find(({ start }) => start === wantedGeneration(state));
  if (!spell) return "";
  return `Energy is full from here to ${timeAt(state, spell.end)}, which loses ${energyText(spell.lost)}.`;
}

/** @param {Reviewer} reviewer */
async function load(reviewer) {
  const { state, row } = reviewer;
  const [status, again] = [find("#review-status"), find("#review-again")];
  reviewer.review = null;
  for (const part of ["#review", "#retry"]) {
    find(part).dataset.species = String(state.replay.result[row].species);
  }
  show(find("#findings"), false);
  show(again, false);
  setText(status, "Reviewing…");
  state.redraw();
  /** @type {Review | Error} */
  const answer = await fetchReview(state.id, row).catch((error) => error);
  if (row !== reviewer.row) return;
  if (answer instanceof Error) {
    setText(status, sentence(answer.message));
    show(again, answer.cause !== "bad_request");
    return;
  }
  reviewer.review = answer;
  const { placements, omitted } = answer;
  const cut = `The first ${placements.length} shapes of ${placements.length + omitted} are reviewed.`;
  setText(status, omitted ? cut : placements.length ? "" : "No shapes were placed.");
  showFindings(reviewer, answer);
  state.redraw();
}

/**
 * @param {Reviewer} reviewer
 * @param {Review} review
 */
function showFindings(reviewer, review) {
  const { state, comparison } = reviewer;
  const { placements, full } = review;
  const mine = state.replay.result[review.row] === state.own;
  const most = Math.max(1, ...placements.map(({ gain }) => gain));

  const highlights = highlightsOf(review).map(({ title, figure, generation, placement }) =>
    line(state, title, generation, figure, () =>
      visit(reviewer, placement === undefined ? generation : placements[placement]),
    ),
  );
  const better = placements.flatMap((reviewed) => {
    if (!reviewed.better) return [];
    const more = `${(reviewed.better.gain - reviewed.gain).toLocaleString("en")} more`;
    return line(state, `▶ ${reviewed.better.name}`, reviewed.generation, more, () => {
      visit(reviewer, reviewed);
      comparison.open(reviewed, mine ? "Your move" : "The move played");
    });
  });
  const shapes = placements.map((reviewed) => {
    const { cost, generation, gain } = reviewed;
    const item = line(state, `${cost} energy`, generation, gainText(gain), () =>
      visit(reviewer, reviewed),
    );
    fill(item, Math.max(0, gain) / most);
    return item;
  });
  const spells = full.map(({ start, end, lost }) =>
    line(state, `Until ${timeAt(state, end)}`, start, energyText(lost), () =>
      visit(reviewer, start),
    ),
  );

  find("#highlights").replaceChildren(...highlights);
  setText(find("#every-move summary"), `${counted(shapes.length, "shape")}, in order`);
  setText(find("#spells summary"), "Longest spells at full energy");
  for (const [part, items] of Object.entries({ better, "every-move": shapes, spells })) {
    find(`#${part} ul`).replaceChildren(...items);
    show(find(`#${part}`), items.length > 0);
  }
  setText(find("#measure"), placements.length ? measureText(review) : "");
  show(find("#findings"), true);
}

/**
 * @param {State} state
 * @param {string} title
 * @param {number} generation
 * @param {string} figure
 * @param {() => void} press
 */
function line(state, title, generation, figure, press) {
  const item = instantiate("#move");
  const button = find("button", item);
  setText(find("span", item), title);
  setText(find("time", item), timeAt(state, generation));
  setText(find("b", item), figure);
  button.dataset.generation = String(generation);
  button.addEventListener("click", press);
  return item;
}

/**
 * Takes the board to a placement, close up, or to a generation.
 * @param {Reviewer} reviewer
 * @param {ReviewedPlacement | number} target
 */
function visit({ state, view }, target) {
  const camera = view.display?.camera;
  if (typeof target === "number") {
    goTo(state, target);
    if (camera) fit(camera);
  } else {
    goToPlacement(state, state.replay.placements[target.index]);
    if (camera) closeIn(camera, target.area, sideFor([target.area]));
  }
  // On a phone the review is below the board.
  if (view.stage.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
}
