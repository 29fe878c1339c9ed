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

let hosting = false;

function draw() {
  recount(state);
  if (state.mirror.board) drawView(view, state.mirror.board, marksOf(state), isRunning(state));
  if (state.room && !document.body.dataset.mode) enterMode(state.room.mode);
  if (state.room && state.hostKey && !hosting) startHosting();
  for (const update of panels) update();
}

/** @param {string} mode */
async function enterMode(mode) {
  document.body.dataset.mode = mode;
  if (mode === "match") panels.push(...(await import("../match/main.js")).matchPanels(state, view));
  else panels.unshift(...(await import("../sandbox/main.js")).sandboxPanels(state, view));
  redraw();
}

async function startHosting() {
  hosting = true;
  panels.push((await import("./panels/door.js")).doorPanel(state));
  redraw();
}

async function welcomeThumbs() {
  panels.push((await import("./panels/thumb.js")).thumbPanel(state, view));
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
if (way === "projector") import("./invitation.js").then((page) => page.showProjector(state));

if (!id) state.condition = "missing";
else if (way === "copy") import("./copies.js").then((page) => page.followClassLink(state));
else connect(link);
redraw();
