/** @import { Leader } from "../net/messages.js" */
import { profilePath } from "../net/addresses.js";
import { fetchLeaderboard } from "../net/api.js";
import { find, setAttribute, setText, show } from "../page/elements.js";
import { collapsedList } from "../page/lists.js";
import { savedPlayer } from "../page/visitor.js";
import { ratingText } from "../score/rating.js";

const showPeople = leaderList(find("#people"), 5);
const showPrograms = leaderList(find("#programs"), 3);

/** A leaderboard that fails to load stays as it was. */
export async function showLeaderboard() {
  const leaders = await fetchLeaderboard().catch(() => null);
  if (!leaders) return;
  show(find("#leaderboard"), leaders.shown);
  showPeople(leaders.people);
  showPrograms(leaders.programs);
}

/**
 * @param {HTMLElement} part
 * @param {number} first
 * @returns {(leaders: Leader[]) => void}
 */
function leaderList(part, first) {
  const update = collapsedList(part, first, "#leader-row", describe);
  return (leaders) => {
    // A row belongs to a rank and not to a player, since rows never move.
    update(new Map(leaders.map((leader, at) => [String(at), { ...leader, rank: at + 1 }])));
    show(find(".empty", part), !leaders.length);
  };
}

/**
 * @param {HTMLElement} row
 * @param {Leader & {rank: number}} leader
 */
function describe(row, leader) {
  setAttribute(find("a", row), "href", profilePath(leader.id));
  setText(find(".rank", row), String(leader.rank));
  setText(find("bdi", row), leader.name);
  show(find("small", row), leader.id === savedPlayer()?.id);
  setText(find("b", row), ratingText(leader));
}
