/** @import { Profile } from "../net/messages.js" */
import { codeOf, fetchPublicProfile } from "../net/players.js";
import { find, sentence, setText, show } from "../page/elements.js";
import { bindPlay } from "../page/play.js";
import { guardPresses } from "../page/presses.js";
import { hasPlayed, savedPlayer } from "../page/visitor.js";
import { matchList, rowFrom } from "../score/match-list.js";
import { ratingHistory, ratingText } from "../score/rating.js";
import { drawRatings } from "./graph.js";

const SHOWN_AT_FIRST = 10;

const id = location.pathname.split("/")[2];
const showMatches = matchList(find("#recent"), SHOWN_AT_FIRST);

/** @param {Profile} profile */
function showProfile(profile) {
  const { name, rating, provisional, best_level: best, matches } = profile;
  document.title = `${name} · Multilife`;
  setText(find("#profile h1 bdi"), name);
  show(find("#own"), profile.id === savedPlayer()?.id);

  setText(find("#rating b"), ratingText(profile));
  const certainty = provisional ? "The ? goes as it settles" : "Everyone starts at 1000";
  setText(find("#rating small"), rating === null ? "One match from Play gives one" : certainty);

  setText(find("#best-level b"), best ? `Level ${best}` : "None yet");
  for (const [at, rung] of [...find(".ladder").children].entries()) {
    rung.classList.toggle("beaten", at < (best ?? 0));
  }

  const rated = matches.filter((match) => match.rating_change !== null);
  const wins = rated.filter((match) => match.place === 1).length;
  const among = rated.length < profile.rated_matches ? ` of the last ${rated.length}` : "";
  setText(find("#played b"), profile.rated_matches.toLocaleString("en"));
  setText(find("#played small"), rated.length ? `Won ${wins}${among}` : "");

  const history = ratingHistory(profile);
  show(find("#graph"), history.length > 1);
  if (history.length > 1) drawRatings(find("#graph"), history);
  showMatches(matches.map(rowFrom));
  show(find("#recent .empty"), !matches.length);
}

/** @param {unknown} error */
function showFailure(error) {
  const missing = ["no_such_player", "not_found"].includes(codeOf(error));
  // A profile that is already on the screen outlasts a network fault.
  if (!missing && !find("#profile").hidden) return;
  const [title, detail] = missing
    ? [
        "There is no such player",
        "The link may be mistyped or cut short, or its player may have asked to be forgotten.",
      ]
    : ["This profile did not load", sentence(/** @type {Error} */ (error).message)];
  document.title = `${title} · Multilife`;
  setText(find("#failure h1"), title);
  setText(find("#failure p"), detail);
  show(find("#retry"), !missing);
  showPart("failure");
}

/** @param {"profile" | "failure"} shown */
function showPart(shown) {
  for (const part of ["profile", "failure"]) show(find(`#${part}`), part === shown);
}

function refresh() {
  if (document.hidden) return;
  fetchPublicProfile(id).then((profile) => {
    showProfile(profile);
    showPart("profile");
  }, showFailure);
}

guardPresses();
bindPlay(find("#play"), () => !hasPlayed());
find("#retry").addEventListener("click", refresh);
// This also fires when Back restores the page.
document.addEventListener("visibilitychange", refresh);
refresh();
