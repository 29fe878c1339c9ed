/** @import { Profile } from "../net/messages.js" */
import { profilePath } from "../net/addresses.js";
import { find, setAttribute, setText, show } from "../page/elements.js";
import { hasPlayed } from "../page/visitor.js";
import { counted } from "../page/words.js";
import { ratingText, showChange } from "../score/rating.js";

/** A newcomer is told what the game is. Someone who has played is told what Play does now. */
export function greet() {
  const returning = hasPlayed();
  document.body.classList.toggle("returning", returning);
  setText(
    find("#play > .quiet"),
    returning
      ? "A rated match against rivals who suit you. It starts in seconds."
      : "No account and no waiting: your first match teaches you as you play.",
  );
}

/**
 * The visitor's rating, beside Play, which links to their profile.
 * @param {Profile | null} profile
 */
export function showStanding(profile) {
  const tile = find("#standing");
  show(tile, profile !== null && hasPlayed());
  if (!profile) return;
  const latest = profile.matches.find((match) => match.rating_change !== null);
  const played = profile.rated_matches;
  setAttribute(tile, "href", profilePath(profile.id));
  setText(find("b", tile), ratingText(profile));
  showChange(find(".change", tile), latest?.rating_change ?? null);
  setText(
    find("small", tile),
    played ? `Your rating · ${counted(played, "match")}` : "Your profile",
  );
}
