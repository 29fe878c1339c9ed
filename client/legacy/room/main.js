import { parseRoomAddress, socketUrl } from "../net/addresses.js";
import { connect, createConnection, disconnect, request, revive } from "../net/connection.js";
import { flush } from "../net/jitter.js";
import { bindCalm } from "../page/calm.js";
import { find } from "../page/elements.js";
import { bindKeys } from "../page/keys.js";
import { whenLoaded } from "../page/lazy.js";
import { guardPresses } from "../page/presses.js";
import { hostKey, visitorName } from "../page/visitor.js";
import { identify } from "../state/seat.js";
import { createFeed, giveUp, recount } from "../state/server.js";
import { canAim, createState, isRunning } from "../state/state.js";
import { keepUndo } from "../state/undo.js";
import { bindNavigation, bindZoomButtons } from "../view/navigation.js";
import { createView, drawView, oncePerFrame } from "../view/view.js";
import { announcerPanel } from "./announcer.js";
import { askNamePanel } from "./ask-name.js";
import { bannersPanel } from "./banners.js";
import { dialogsPanel } from "./dialogs.js";
import { headerPanel } from "./header.js";
import { bindArrows, bindEditing } from "./input.js";
import { bindTray, dockPanel } from "./layout.js";
import { patternsPanel } from "./patterns.js";
import { seatsPanel } from "./seats.js";
import { cursorPanel, marksOf, toolbarPanel } from "./toolbar.js";

const { id, way } = parseRoomAddress(location.href) ?? { id: "", way: "play" };
const watch = way === "watch" || way === "projector";
const redraw = oncePerFrame(draw);

const state = createState({
  id,
  watchOnly: watch,
  name: visitorName(),
  hostKey: watch ? null : hostKey(id),
  request: (command) => request(connection, command),
  redraw,
});
const connection = createConnection(socketUrl(location.origin, id), createFeed(state));
const view = createView(find("#stage"), find("#board"), redraw);
const panels = [
  headerPanel(state),
  seatsPanel(state),
  toolbarPanel(state),
  bannersPanel(state, reconnect),
  askNamePanel(state),
  dialogsPanel(state),
  patternsPanel(state, view),
  cursorPanel(state, view),
  dockPanel(state),
  announcerPanel(state),
];

let entering = false;
let hosting = false;

function draw() {
  // The room shows only with its mode's code, or its buttons would swallow the first presses.
  if (state.server.room && !document.body.dataset.mode) {
    if (!entering) enterMode(state.server.room.mode);
    return;
  }
  recount(state);
  if (state.server.mirror.board)
    drawView(view, state.server.mirror.board, marksOf(state), isRunning(state));
  if (state.server.room && state.seat.hostKey && !hosting) startHosting();
  for (const update of panels) update();
}

/** @param {string} mode */
async function enterMode(mode) {
  entering = true;
  await whenLoaded(import("../sandbox/main.js"), ({ sandboxPanels }) => {
    document.body.dataset.mode = mode;
    panels.unshift(...sandboxPanels(state, view));
  });
  redraw();
}

function startHosting() {
  hosting = true;
  whenLoaded(import("./manage-seats.js"), ({ manageSeatsPanel }) =>
    addPanel(manageSeatsPanel(state)),
  );
}

function startTouch() {
  whenLoaded(import("./touch.js"), ({ touchPanel }) => addPanel(touchPanel(state, view)));
}

/** @param {() => void} update */
function addPanel(update) {
  panels.push(update);
  redraw();
}

function enter() {
  connect(connection);
  keepUndo(state);
  if (!watch) identify(state);
}

function reconnect() {
  if (state.server.condition === "open") revive(connection);
  else connect(connection);
}

function comeBack() {
  if (!document.hidden && ["lost", "open"].includes(state.server.condition)) reconnect();
}

const navigation = bindNavigation(view, () => canAim(state));
bindEditing(state, view, navigation);
bindArrows(state, view);
bindKeys();
guardPresses();
bindTray();
bindCalm();
bindZoomButtons(view);
addEventListener("online", comeBack);
// A page that the browser keeps for Back would keep its socket, and with it the seat.
addEventListener("pagehide", () => {
  if (!["connecting", "open", "lost"].includes(state.server.condition) || way === "copy") return;
  disconnect(connection);
  addEventListener("pageshow", () => connect(connection), { once: true });
});
document.addEventListener("visibilitychange", () => {
  flush(connection.buffer);
  comeBack();
});

const touchScreen = matchMedia("(any-pointer: coarse)");
if (touchScreen.matches) startTouch();
else touchScreen.addEventListener("change", startTouch, { once: true });
if (way === "projector") whenLoaded(import("./invite.js"), (page) => page.showProjector(state));

if (!id) giveUp(state, null);
else if (way === "copy") whenLoaded(import("./invite.js"), (page) => page.followClassLink(state));
else enter();
redraw();
