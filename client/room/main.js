import { parseRoomAddress, socketUrl } from "../net/addresses.js";
import { connect, createLink, request, revive } from "../net/link.js";
import { flush } from "../net/pacer.js";
import { bindCalm } from "../page/calm.js";
import { find } from "../page/elements.js";
import { hostKey, visitorName } from "../page/visitor.js";
import { bindNavigation, bindZoomButtons } from "../view/navigation.js";
import { createView, drawView, oncePerFrame } from "../view/view.js";
import { bindArrows } from "./arrows.js";
import { createFeed } from "./feed.js";
import { bindKeys } from "./keys.js";
import { marksOf } from "./marks.js";
import { dialogsPanel } from "./panels/dialogs.js";
import { headerPanel } from "./panels/header.js";
import { noticesPanel } from "./panels/notices.js";
import { patternsPanel } from "./panels/patterns.js";
import { seatsPanel } from "./panels/seats.js";
import { sightPanel } from "./panels/sight.js";
import { toolbarPanel } from "./panels/toolbar.js";
import { voicePanel } from "./panels/voice.js";
import { withPart } from "./parts.js";
import { bindEditing } from "./pointer.js";
import { canAim, createState, isRunning, recount } from "./state.js";

const { id, way } = parseRoomAddress(location.href) ?? { id: "", way: "play" };
const watch = way === "watch" || way === "projector";
const redraw = oncePerFrame(draw);

const state = createState({
  id,
  watchOnly: watch,
  name: visitorName(),
  hostKey: watch ? null : hostKey(id),
  request: (command) => request(link, command),
  redraw,
});
const link = createLink(socketUrl(location.origin, id), createFeed(state));
const view = createView(find("#stage"), find("#board"), redraw);
const panels = [
  headerPanel(state),
  seatsPanel(state),
  toolbarPanel(state),
  noticesPanel(state, () => connect(link)),
  dialogsPanel(state),
  patternsPanel(state, view),
  sightPanel(state, view),
  voicePanel(state),
];

let entering = false;
let hosting = false;

function draw() {
  // The room shows only with its mode's code, or its buttons would swallow the first presses.
  if (state.room && !document.body.dataset.mode) {
    if (!entering) enterMode(state.room.mode);
    return;
  }
  recount(state);
  if (state.mirror.board) drawView(view, state.mirror.board, marksOf(state), isRunning(state));
  if (state.room && state.hostKey && !hosting) startHosting();
  for (const update of panels) update();
}

/** @param {string} mode */
async function enterMode(mode) {
  entering = true;
  if (mode === "match") {
    await withPart(import("../match/main.js"), ({ matchPanels }) => {
      document.body.dataset.mode = mode;
      panels.push(...matchPanels(state, view));
    });
  } else {
    await withPart(import("../sandbox/main.js"), ({ sandboxPanels }) => {
      document.body.dataset.mode = mode;
      panels.unshift(...sandboxPanels(state, view));
    });
  }
  redraw();
}

function startHosting() {
  hosting = true;
  withPart(import("./panels/door.js"), ({ doorPanel }) => addPanel(doorPanel(state)));
}

function welcomeThumbs() {
  withPart(import("./panels/thumb.js"), ({ thumbPanel }) => addPanel(thumbPanel(state, view)));
}

/** @param {() => void} update */
function addPanel(update) {
  panels.push(update);
  redraw();
}

function comeBack() {
  if (document.hidden) return;
  if (state.condition === "lost") connect(link);
  else if (state.condition === "open") revive(link);
}

const navigation = bindNavigation(view, () => canAim(state));
bindEditing(state, view, navigation);
bindArrows(state, view);
bindKeys();
bindCalm();
bindZoomButtons(view);
addEventListener("online", comeBack);
document.addEventListener("visibilitychange", () => {
  flush(link.pacer);
  comeBack();
});

const touchScreen = matchMedia("(any-pointer: coarse)");
if (touchScreen.matches) welcomeThumbs();
else touchScreen.addEventListener("change", welcomeThumbs, { once: true });
if (way === "projector") withPart(import("./invitation.js"), (page) => page.showProjector(state));

if (!id) state.condition = "missing";
else if (way === "copy") withPart(import("./copies.js"), (page) => page.followClassLink(state));
else connect(link);
redraw();
