import { parseRoomAddress, roomPath } from "../net/addresses.js";
import { findMatch, findRoom } from "../net/api.js";
import { bindCalm } from "../page/calm.js";
import { find, onSubmit } from "../page/elements.js";
import { bindUpload } from "../page/upload.js";
import { hasPlayed, saveVisitorName, visitorName } from "../page/visitor.js";
import { bindCreate } from "./create.js";
import { showRecent } from "./recent.js";
import { followRooms } from "./rooms.js";

const [name, address] = ["#name", "#address"].map(
  (selector) => /** @type {HTMLInputElement} */ (find(selector)),
);

// This also fires on coming back from a room, where both may have changed.
addEventListener("pageshow", () => {
  showRecent();
  name.value = visitorName();
});
name.addEventListener("input", () => name.value.trim() && saveVisitorName(name.value.trim()));
name.addEventListener("blur", () => {
  name.value = visitorName();
});

onSubmit(find("#play"), async () => location.assign(roomPath(await findMatch(!hasPlayed()))));

onSubmit(find("#join"), async () => {
  const room = parseRoomAddress(address.value);
  if (!room) throw new Error("That is neither a room's link nor its id.");
  await findRoom(room.id);
  location.assign(roomPath(room.id, room.way));
});

bindCalm();
bindCreate(find("#create"));
bindUpload(find("#recent form"));
followRooms();
// Play works before the board's code has arrived.
import("./showcase.js").then(({ showMatch }) => showMatch(find("#showcase")));
