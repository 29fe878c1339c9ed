/** @import { State } from "../../room/state.js" */
import { find, setText, show } from "../../page/elements.js";
import { hasPlayed, savePlayed } from "../../page/visitor.js";
import { matchRoom } from "../figures.js";
import { followLesson, PROMPTS } from "../lesson.js";

/**
 * The lesson's prompts. Someone whose first match came by an invitation gets them too.
 * @param {State} state
 */
export function coachPanel(state) {
  const [coach, title, detail, progress] = ["", " h2", " p", " .quiet"].map((part) =>
    find(`#coach${part}`),
  );
  const wanted = matchRoom(state).kind === "lesson" || !hasPlayed();
  const lesson = { step: wanted ? 0 : PROMPTS.length, since: 0, placements: 0 };
  let saved = false;
  find("button", coach).addEventListener("click", () => {
    lesson.step = PROMPTS.length;
    state.redraw();
  });

  return () => {
    const words = followLesson(state, lesson);
    show(coach, words !== null);
    setText(title, words?.[0] ?? "");
    setText(detail, words?.[1] ?? "");
    setText(progress, `${lesson.step + 1} of ${PROMPTS.length}`);
    if (saved || !state.placements) return;
    saved = true;
    savePlayed();
  };
}
