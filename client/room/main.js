import { parseRoomAddress, socketUrl } from "../net/addresses.js";
import { connect, createLink, request } from "../net/link.js";
import { flush } from "../net/pacer.js";
import { find } from "../page/elements.js";
import { hostKey, visitorName } from "../page/visitor.js";
import { bindNavigation, bindZoomButtons } from "../view/navigation.js";
import { createView, drawView, oncePerFrame } from "../view/view.js";
import { followClassLink } from "./copies.js";
import { createFeed } from "./feed.js";
import { bindKeys } from "./keys.js";
import { marksOf } from "./marks.js";
import { dialogsPanel } from "./panels/dialogs.js";
import { headerPanel } from "./panels/header.js";
import { noticesPanel } from "./panels/notices.js";
import { patternsPanel } from "./panels/patterns.js";
import { seatsPanel } from "./panels/seats.js";
import { toolbarPanel } from "./panels/toolbar.js";
import { bindEditing } from "./pointer.js";
import { canEdit, createState, recount } from "./state.js";

const { id, way } = parseRoomAddress(location.href) ?? { id: "", way: "play" };
const watch = way === "watch";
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
];

let hosting = false;

function draw() {
  recount(state);
  if (state.mirror.board) drawView(view, state.mirror.board, marksOf(state));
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

function retryIfLost() {
  if (state.condition === "lost" && !document.hidden) connect(link);
}

const navigation = bindNavigation(view, () => canEdit(state) || state.tool === "select");
bindEditing(state, view, navigation);
bindKeys();
bindZoomButtons(view);
addEventListener("online", retryIfLost);
document.addEventListener("visibilitychange", () => {
  flush(link.pacer);
  retryIfLost();
});

if (!id) state.condition = "missing";
else if (way === "copy") followClassLink(state);
else connect(link);
redraw();
