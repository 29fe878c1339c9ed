/** @import { PlayedMatch } from "../net/messages.js" */
/** @import { RecentMatch } from "../page/recent.js" */
import { speciesLabel } from "../life/species.js";
import { replayPath } from "../net/addresses.js";
import { find, setAttribute, setText, show } from "../page/elements.js";
import { recentMatches } from "../page/recent.js";
import { dateText, placeText } from "../page/words.js";
import { collapsedList } from "./lists.js";

const SHOWN_AT_FIRST = 12;

const updateList = collapsedList(find("#recent"), SHOWN_AT_FIRST, "#recent-row", describe);

/**
 * Shows the server's matches among the browser's own. Where both have one, the server is right.
 * @param {PlayedMatch[] | null} played Null if the server's list failed.
 */
export function showRecent(played) {
  const known = [...recentMatches(), ...(played ?? []).map(fromServer)];
  const distinct = [...new Map(known.map((match) => [match.replay, match])).values()];
  distinct.sort((a, b) => b.finished - a.finished);
  updateList(new Map(distinct.map((match) => [match.replay, match])));
  show(find("#no-recent"), played !== null && !distinct.length);
  show(find("#recent-partial"), played === null);
}

/**
 * @param {PlayedMatch} match
 * @returns {RecentMatch}
 */
function fromServer({ replay, finished_at, species, place, ground, area, left }) {
  const share = `${((100 * ground) / area).toFixed(1)}%`;
  return { replay, finished: 1000 * finished_at, species, place, share, left };
}

/**
 * @param {HTMLElement} row
 * @param {RecentMatch} match
 */
function describe(row, { replay, finished, species, place, share, left }) {
  setAttribute(find("a", row), "href", replayPath(replay));
  setAttribute(find("b", row), "data-species", species);
  // The place and the ground of a seat that was given up are not the visitor's.
  const [title, detail] = left
    ? [`Played as ${speciesLabel(species)}`, "Left before the end"]
    : [`${placeText(place)} as ${speciesLabel(species)}`, `${share} of the ground`];
  setText(find("b", row), title);
  setText(find("small", row), `${detail} · ${dateText(finished)}`);
}
