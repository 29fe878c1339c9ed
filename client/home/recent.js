/** @import { PlayedMatch } from "../net/messages.js" */
/** @import { RecentMatch } from "../page/recent.js" */
/** @import { Row } from "../score/match-list.js" */
import { find, show } from "../page/elements.js";
import { recentMatches } from "../page/recent.js";
import { matchList, rowFrom } from "../score/match-list.js";

const SHOWN_AT_FIRST = 6;
/** How far the browser's clock may be from the server's. */
const CLOCK_SKEW_MS = 3_600_000;

const updateList = matchList(find("#recent"), SHOWN_AT_FIRST);

/**
 * Shows the server's matches among the browser's own. Where both have one, the server is right.
 * @param {PlayedMatch[] | null} played Null if the server's list failed.
 */
export function showRecent(played) {
  const listed = (played ?? []).map(rowFrom);
  const unlisted = recentMatches().filter((saved) => !listed.some((row) => isSame(row, saved)));
  const rows = [...listed, ...unlisted].sort((a, b) => b.finished - a.finished);
  updateList(rows);
  show(find("#no-recent"), played !== null && !rows.length);
  show(find("#recent-partial"), played === null);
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
