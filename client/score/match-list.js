// A list of someone's finished matches, on the home page or a profile.

/** @import { PlayedMatch } from "../net/messages.js" */
/** @import { RecentMatch } from "../page/recent.js" */
import { speciesLabel } from "../life/species.js";
import { replayPath } from "../net/addresses.js";
import { find, setAttribute, setText } from "../page/elements.js";
import { collapsedList } from "../page/lists.js";
import { dateText, placeText } from "../page/words.js";
import { showChange } from "./rating.js";

/** @typedef {Omit<RecentMatch, "replay"> & Pick<PlayedMatch, "replay"> & {change?: number | null}} Row */

/**
 * @param {HTMLElement} section
 * @param {number} first How many it shows until all are asked for.
 * @returns {(rows: Row[]) => void}
 */
export function matchList(section, first) {
  const update = collapsedList(section, first, "#match-row", describe);
  return (rows) => update(new Map(rows.map((row) => [row.replay ?? String(row.finished), row])));
}

/**
 * @param {PlayedMatch} match
 * @returns {Row}
 */
export function rowFrom({ replay, finished_at, species, place, ground, area, left, ...match }) {
  const share = `${((100 * ground) / area).toFixed(1)}%`;
  const change = match.rating_change;
  return { replay, finished: 1000 * finished_at, species, place, share, left, change };
}

/**
 * @param {HTMLElement} row
 * @param {Row} match
 */
function describe(row, { replay, finished, species, place, share, left, change = null }) {
  if (replay) setAttribute(find("a", row), "href", replayPath(replay));
  setText(find(".replay", row), replay ? "Replay" : "No replay");
  setAttribute(find("b", row), "data-species", species);
  // The ground of a seat that was given up is not the player's, and nor is its place unless rated.
  const placing = left && change === null ? "Played" : placeText(place);
  const detail = left ? "Left before the end" : `${share} of the ground`;
  setText(find("b", row), `${placing} as ${speciesLabel(species)}`);
  setText(find("small", row), `${detail} · ${dateText(finished)}`);
  showChange(find(".change", row), change);
}
