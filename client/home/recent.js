import { speciesLabel } from "../life/species.js";
import { replayPath } from "../net/addresses.js";
import { find, instantiate, setText, show } from "../page/elements.js";
import { recentMatches } from "../page/recent.js";
import { dateText, placeText } from "../page/words.js";

export function showRecent() {
  const rows = recentMatches().map(({ replay, finished, species, place, share }) => {
    const row = instantiate("#recent-row");
    find("a", row).setAttribute("href", replayPath(replay));
    find("b", row).dataset.species = String(species);
    setText(find("b", row), `${placeText(place)} as ${speciesLabel(species)}`);
    setText(find("small", row), `${share} of the ground · ${dateText(finished)}`);
    return row;
  });
  find("#recent ul").replaceChildren(...rows);
  show(find("#no-recent"), !rows.length);
}
