/** @import { PlayedMatch } from "../net/messages.js" */
/** @import { RecentMatch } from "../page/recent.js" */
import { speciesLabel } from "../life/species.js";
import { replayPath } from "../net/addresses.js";
import { find, setAttribute, setText, show } from "../page/elements.js";
import { recentMatches } from "../page/recent.js";
import { dateText, placeText } from "../page/words.js";
import { collapsedList } from "./lists.js";

/** @typedef {Omit<RecentMatch, "replay"> & Pick<PlayedMatch, "replay">} Row */

const SHOWN_AT_FIRST = 12;
/** How far the browser's clock may be from the server's. */
const CLOCK_SKEW_MS = 3_600_000;

const updateList = collapsedList(find("#recent"), SHOWN_AT_FIRST, "#recent-row", describe);

/**
 * Shows the server's matches among the browser's own. Where both have one, the server is right.
 * @param {PlayedMatch[] | null} played Null if the server's list failed.
 */
export function showRecent(played) {
  const listed = (played ?? []).map(fromServer);
  const unlisted = recentMatches().filter((saved) => !listed.some((row) => isSame(row, saved)));
  const rows = [...listed, ...unlisted].sort((a, b) => b.finished - a.finished);
  updateList(new Map(rows.map((row) => [row.replay ?? String(row.finished), row])));
  show(find("#no-recent"), played !== null && !rows.length);
  show(find("#recent-partial"), played === null);
}

/**
 * @param {PlayedMatch} match
 * @returns {Row}
 */
function fromServer({ replay, finished_at, species, place, ground, area, left }) {
  const share = `${((100 * ground) / area).toFixed(1)}%`;
  return { replay, finished: 1000 * finished_at, species, place, share, left };
}

/**
 * Once its replay is deleted, a match has no id, and is known by its time and its figures.
 * @param {Row} listed
 * @param {RecentMatch} saved
 */
function isSame(listed, saved) {
  if (listed.replay) return listed.replay === saved.replay;
  const together = Math.abs(listed.finished - saved.finished) < CLOCK_SKEW_MS;
  return together && listed.species === saved.species && listed.share === saved.share;
}

/**
 * @param {HTMLElement} row
 * @param {Row} match
 */
function describe(row, { replay, finished, species, place, share, left }) {
  if (replay) setAttribute(find("a", row), "href", replayPath(replay));
  setText(find(".replay", row), replay ? "Replay" : "No replay");
  setAttribute(find("b", row), "data-species", species);
  // The place and the ground of a seat that was given up are not the visitor's.
  const [title, detail] = left
    ? [`Played as ${speciesLabel(species)}`, "Left before the end"]
    : [`${placeText(place)} as ${speciesLabel(species)}`, `${share} of the ground`];
  setText(find("b", row), title);
  setText(find("small", row), `${detail} · ${dateText(finished)}`);
}
