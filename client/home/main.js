import { bindCalm } from "../page/calm.js";
import { find } from "../page/elements.js";
import { bindName } from "../page/name.js";
import { bindPlay } from "../page/play.js";
import { ensurePlayer } from "../page/player.js";
import { guardPresses } from "../page/presses.js";
import { loadProfile, sendHostKeys } from "../page/sync.js";
import { bindUpload } from "../page/upload.js";
import { hasPlayed, unsentHostRooms } from "../page/visitor.js";
import { bindCreate, bindQuickRooms } from "./create.js";
import { bindJoin } from "./join.js";
import { showLeaderboard } from "./leaderboard.js";
import { showRecent } from "./recent.js";
import { followRooms, showOwnRooms } from "./rooms.js";
import { greet, showStanding } from "./standing.js";

const name = /** @type {HTMLInputElement} */ (find("#name"));
const showName = bindName(name, find(".visitor .problem"));

async function showProfile() {
  showName();
  greet();
  try {
    const profile = await loadProfile();
    showRecent(profile?.matches ?? []);
    showStanding(profile);
  } catch {
    showRecent(null);
  }
  showName();
  greet();
}

async function showRooms() {
  if (unsentHostRooms().length && (await ensurePlayer())) await sendHostKeys().catch(() => {});
  await showOwnRooms();
}

/** A room, another tab or another device may have changed the player since it was last shown. */
function refresh() {
  if (document.hidden) return;
  showProfile();
  showRooms();
  showLeaderboard();
}

/** Fills the cache with the room page's files, which the server names, so that Play is quick. */
function prefetch() {
  for (const file of find("meta[name=prefetch]").getAttribute("content")?.split(" ") ?? []) {
    fetch(new URL(`../${file}`, import.meta.url), { priority: "low" })
      .then((response) => response.blob())
      .catch(() => {});
  }
}

bindPlay(find("#play"), () => !hasPlayed());
bindJoin(find("#join"));

const custom = /** @type {HTMLDialogElement} */ (find("#custom"));
find("#open-custom").addEventListener("click", () => custom.showModal());
find(".close", custom).addEventListener("click", () => custom.close());
// The dialog's one child fills it, so only the backdrop has the dialog as its target.
custom.addEventListener("mousedown", (event) => event.target === custom && custom.close());

guardPresses();
bindCalm();
bindQuickRooms();
bindCreate(find("#create"));
bindUpload(find("#recent form"));
followRooms();
showRecent([]);
// This also fires when Back restores the page.
document.addEventListener("visibilitychange", refresh);
refresh();
prefetch();
// Play works before the board's code has arrived.
import("./showcase.js").then(({ bindShowcase }) => bindShowcase(find("#showcase")));
