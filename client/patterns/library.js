// The library's dialog: well-known patterns, the visitor's own, and the form that brings more.

/** @import { Entry, MatchRoom } from "../net/messages.js" */
/** @import { State } from "../room/state.js" */
/** @import { View } from "../view/view.js" */
import { extent } from "../life/shapes.js";
import { fetchLibrary } from "../net/api.js";
import { find, instantiate, onSubmit, sentence, setText, show } from "../page/elements.js";
import { drawingSpecies, isMatch } from "../room/state.js";
import { createScenePlayer } from "../view/scenes.js";
import { deliver } from "./delivery.js";
import { bindDragging } from "./dragging.js";
import { figuresOf, matches, sceneOf } from "./entries.js";
import { forgetStamp, hold, ownStamps, quote, stampProblem } from "./stamps.js";

const OWN = "Your stamps";

const dialog = /** @type {HTMLDialogElement} */ (find("#library"));
const search = /** @type {HTMLInputElement} */ (find("#search"));
const group = /** @type {HTMLSelectElement} */ (find("#group"));
const found = find("#found");
const play = createScenePlayer(dialog, "classic");

/** @type {Entry[] | undefined} */
let known;
/** @type {{entry: Entry, card: HTMLElement}[]} */
let cards = [];
/** What the cards were made from, so that reopening leaves them and the scroll alone. */
let stocked = "";
let bound = false;

/**
 * @param {State} state
 * @param {View} view
 */
export async function showLibrary(state, view) {
  if (!bound) bindFields(state);
  bound = true;
  dialog.showModal();
  const own = ownStamps().map((stamp) => ({ ...stamp, group: OWN, description: "" }));
  const stock = JSON.stringify([drawingSpecies(state), own]);
  if (stock === stocked) return;
  setText(found, "Loading…");
  try {
    known ??= await fetchLibrary(isMatch(state) ? state.id : null);
    const priced = own.map(async (entry) => ({ ...entry, tag: await quote(state, entry.cells) }));
    const entries = [...(await Promise.all(priced)), ...known];
    cards = entries.map((entry) => ({ entry, card: createCard(state, view, entry) }));
    stocked = stock;
    shelve();
  } catch (error) {
    setText(found, sentence(/** @type {Error} */ (error).message));
  }
}

/** @param {State} state */
function bindFields(state) {
  const form = /** @type {HTMLFormElement} */ (find("#bring"));
  const text = /** @type {HTMLTextAreaElement} */ (find("#pattern-text"));
  const picker = /** @type {HTMLInputElement} */ (find("#pattern-file"));
  search.addEventListener("input", filter);
  group.addEventListener("change", filter);
  find("#pick-file").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => form.requestSubmit());
  onSubmit(form, async () => {
    const file = picker.files?.[0] ?? new Blob([text.value]);
    picker.value = "";
    await deliver(state, file);
    form.reset();
    dialog.close();
  });
}

function shelve() {
  const names = [...new Set(cards.map(({ entry }) => entry.group))];
  const shelves = names.map((name) => {
    const shelf = instantiate("#shelf");
    const held = cards.filter(({ entry }) => entry.group === name);
    setText(find("h3", shelf), name);
    find("ul", shelf).append(...held.map(({ card }) => card));
    return shelf;
  });
  find("#shelves").replaceChildren(...shelves);
  group.replaceChildren(new Option("All groups", ""), ...names.map((name) => new Option(name)));
  filter();
}

function filter() {
  for (const { entry, card } of cards) {
    show(card, [entry.group, ""].includes(group.value) && matches(entry, search.value));
  }
  const count = cards.filter(({ card }) => !card.hidden).length;
  const advice = `${count} to pick from, or drag on to the board.`;
  setText(found, count ? advice : "No pattern matches.");
}

/**
 * @param {State} state
 * @param {View} view
 * @param {Entry} entry
 */
function createCard(state, view, entry) {
  const card = instantiate("#entry");
  const [button, forget] = [find(".entry", card), find(".forget", card)];
  const obstacle = obstacleTo(state, entry);
  const pickUp = () => {
    hold(state, entry);
    dialog.close();
  };
  setText(find("b", card), entry.name);
  setText(find(".figures", card), figuresOf(entry));
  setText(find(".description", card), entry.description);
  setText(find(".credit", card), entry.discoverer ?? "");
  setText(find(".cost", card), obstacle || (entry.tag ? `${entry.tag.price} energy` : ""));
  play(find(".scene", card), sceneOf(entry, drawingSpecies(state) || 1));
  button.toggleAttribute("disabled", obstacle !== "");
  button.addEventListener("click", pickUp);
  bindDragging(state, view, button, pickUp);

  show(forget, entry.group === OWN);
  forget.setAttribute("aria-label", `Remove ${entry.name}`);
  forget.addEventListener("click", () => {
    forgetStamp(entry);
    cards = cards.filter((other) => other.card !== card);
    stocked = "";
    shelve();
    group.focus();
  });
  return card;
}

/**
 * Why the pattern can never be placed in this room, or "".
 * @param {State} state
 * @param {Entry} entry
 */
function obstacleTo(state, { cells, tag }) {
  const price = tag?.price;
  const most = /** @type {MatchRoom} */ (state.room).energy?.max;
  if (price && price > most)
    return `Never affordable: ${price} energy, and you hold ${most} at most.`;
  return stampProblem(state, extent(cells), cells.length);
}
