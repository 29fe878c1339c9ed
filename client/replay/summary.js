/** @import { State } from "./state.js" */
import { tellStory } from "../match/story.js";
import { copyMoment } from "../net/api.js";
import { find, onSubmit, setItems, setText } from "../page/elements.js";
import { adoptRoom } from "../page/visitor.js";
import { dateText, winnersText } from "../page/words.js";
import { setPlaying, timeAt, wantedGeneration } from "./state.js";

/**
 * How the match ended, and the ways to take it elsewhere.
 * @param {State} state
 */
export function showSummary(state) {
  const { id, replay } = state;
  const { width, height, rule, tick_ms } = replay.settings;
  const verdict = winnersText(replay.winners);
  document.title = `${verdict} · Multilife replay`;
  setText(find("#verdict"), verdict);
  if (replay.winners.length === 1) find("#verdict").dataset.species = String(replay.winners[0]);
  setText(find("#finished"), `Replay · ${dateText(1000 * replay.finished_at)}`);
  setText(find("#facts"), `${width} × ${height} · ${rule} rule · ${tick_ms} ms`);

  /** @param {number} generation */
  const time = (generation) => timeAt(state, generation);
  const ground = replay.ground[replay.ground.length - 1];
  // The last sample is the final ground only if the samples divide the match.
  const exact = (replay.ground.length - 1) * replay.every === replay.settings.generations;
  const match = { ground, area: width * height, species: 0, time };
  setItems(find("#tale"), exact ? tellStory(replay, match) : []);

  Object.assign(find("#download"), {
    href: `/api/replays/${id}`,
    download: `multilife-${id}.json`,
  });
  onSubmit(find("#branch"), async () => {
    setPlaying(state, false);
    const room = await copyMoment(id, wantedGeneration(state));
    location.assign(adoptRoom(room));
  });
}
