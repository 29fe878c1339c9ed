/** @import { Replay } from "../net/messages.js" */
/** @import { State } from "./state.js" */
import { copyMoment, fetchReplay } from "../net/api.js";
import { bindCalm, isCalm } from "../page/calm.js";
import { find, onSubmit, sentence, setItems, setText, show } from "../page/elements.js";
import { bindKeys } from "../page/keys.js";
import { whenLoaded } from "../page/lazy.js";
import { guardPresses } from "../page/presses.js";
import { recallJson, remember } from "../page/storage.js";
import { bindUpload } from "../page/upload.js";
import { adoptRoom } from "../page/visitor.js";
import { waitForSpace } from "../page/waiting.js";
import { dateText, winnersText } from "../page/words.js";
import { creditsOf } from "../score/credits.js";
import { tellPlacements, tellStory } from "../score/result.js";
import { placingText } from "../score/standings.js";
import { bindNavigation, bindZoomButtons } from "../view/navigation.js";
import { createView, oncePerFrame } from "../view/view.js";
import { boardPanel, rankingPanel, timelinePanel, transportPanel } from "./panels.js";
import {
  createState,
  goTo,
  runFrame,
  setPlaying,
  setSpeed,
  timeAt,
  wantedGeneration,
} from "./state.js";

/** Of the place that the tab keeps. */
const FORMAT = 2;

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
  const returned = keepPlace(state);
  whenLoaded(import("./review.js"), ({ reviewPanel }) => {
    panels.push(reviewPanel(state, view, returned));
    redraw();
  });
  bindNavigation(view, () => false);
  bindZoomButtons(view);
  bindKeys();
  redraw();
}

/**
 * Back and a refresh return to the same moment. Opening the link afresh starts from the beginning,
 * or from the generation that it names.
 * @param {State} state
 * @returns {boolean} Whether the visitor has come back.
 */
function keepPlace(state) {
  const key = `replay:${state.id}`;
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const saved = arrival?.type === "navigate" ? null : recallJson("sessionStorage", key);
  const named = Number.parseInt(new URLSearchParams(location.search).get("at") ?? "", 10);
  if (saved) {
    goTo(state, saved.generation);
    setSpeed(state, saved.speed);
  } else if (named >= 0) {
    goTo(state, named);
  }
  addEventListener("pagehide", () => {
    const place = { format: FORMAT, generation: wantedGeneration(state), speed: state.speed };
    remember("sessionStorage", key, JSON.stringify(place));
  });
  return Boolean(saved);
}

/** @param {Error} error */
function explain({ message, cause }) {
  if (cause !== "no_such_replay") {
    setText(find(".missing h1"), "The replay cannot be opened");
    setText(find(".missing p"), sentence(message));
  }
  show(find(".missing"), true);
}

guardPresses();
for (const form of document.forms) if (form.matches(".upload")) bindUpload(form);
fetchReplay(id).then(open, explain);

/**
 * How the match ended, and the ways to take it elsewhere.
 * @param {State} state
 */
function showSummary(state) {
  const { id, replay, own } = state;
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
  const teams = replay.settings.team_size > 1;
  const match = { ground, area: width * height, own, teams, time };
  setItems(find("#summary"), [
    ...(own ? [`${placingText(own, teams)}.`] : []),
    ...(exact ? tellStory(replay, match) : []),
    ...tellPlacements(replay.result, own, teams),
  ]);
  show(find("#credits"), teams);
  if (teams) find("#credits").append(...creditsOf(replay.result, own));

  Object.assign(find("#download"), {
    href: `/api/replays/${id}`,
    download: `multilife-${id}.json`,
  });
  onSubmit(find("#branch"), async () => {
    setPlaying(state, false);
    const generation = wantedGeneration(state);
    const room = await waitForSpace(find("#branch"), () => copyMoment(id, generation));
    if (room) location.assign(adoptRoom(room));
  });
}
