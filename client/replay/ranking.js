/** @import { State } from "./state.js" */
import { census } from "../life/board.js";
import { find, setText } from "../page/elements.js";
import { scorecard } from "../room/panels/scorecard.js";

/** @param {State} state */
export function rankingPanel({ reel, replay }) {
  const scores = replay.seats.map(({ species, name, kind }) => {
    const { card, showScore } = scorecard(species);
    card.dataset.kind = kind;
    setText(find("bdi", card), name);
    if (kind === "empty") setText(find(".tag", card), "Nobody");
    if (kind === "bot" && !name.endsWith(" bot")) setText(find(".tag", card), "bot");
    return showScore;
  });
  let counted = -1;
  return () => {
    if (counted === reel.generation) return;
    counted = reel.generation;
    const { cells, ground } = reel.board;
    const tally = { population: census(cells), ground: census(ground), mirror: reel };
    for (const showScore of scores) showScore(tally, true);
  };
}
