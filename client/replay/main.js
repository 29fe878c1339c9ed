/** @import { Replay } from "../net/messages.js" */
import { fetchReplay } from "../net/api.js";
import { bindCalm, isCalm } from "../page/calm.js";
import { find, sentence, setText, show } from "../page/elements.js";
import { bindUpload } from "../page/upload.js";
import { bindKeys } from "../room/keys.js";
import { bindNavigation, bindZoomButtons } from "../view/navigation.js";
import { createView, oncePerFrame } from "../view/view.js";
import { boardPanel } from "./board.js";
import { rankingPanel } from "./ranking.js";
import { createState, runFrame } from "./state.js";
import { showSummary } from "./summary.js";
import { timelinePanel } from "./timeline.js";
import { transportPanel } from "./transport.js";

const id = location.pathname.split("/")[2];

/** @param {Replay} replay */
function open(replay) {
  show(find("main"), true);
  const redraw = oncePerFrame(() => {
    runFrame(state, performance.now());
    for (const update of panels) update();
  });
  bindCalm();
  const state = createState({ id, replay, playing: !isCalm(), redraw });
  const view = createView(find("#stage"), find("#board"), redraw);
  const panels = [
    boardPanel(state, view),
    timelinePanel(state),
    rankingPanel(state),
    transportPanel(state),
  ];
  showSummary(state);
  bindNavigation(view, () => false);
  bindZoomButtons(view);
  bindKeys();
  redraw();
}

/** @param {Error} error */
function explain({ message, cause }) {
  if (cause !== "no_such_replay") {
    setText(find(".missing h1"), "The replay cannot be opened");
    setText(find(".missing p"), sentence(message));
  }
  show(find(".missing"), true);
}

for (const form of document.forms) if (form.matches(".upload")) bindUpload(form);
fetchReplay(id).then(open, explain);
