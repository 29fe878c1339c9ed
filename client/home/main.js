import { parseRoomAddress, roomPath } from "../net/addresses.js";
import { createRoom, findRoom } from "../net/api.js";
import { find, onSubmit, show } from "../page/elements.js";
import { offerSpeeds } from "../page/speeds.js";
import { saveHostKey, saveVisitorName, visitorName } from "../page/visitor.js";
import { followRooms } from "./rooms.js";

const DEFAULT_TICK_MS = 50;

const [name, width, height, listed, address] = [
  "#name",
  "#width",
  "#height",
  "#listed",
  "#address",
].map((selector) => /** @type {HTMLInputElement} */ (find(selector)));
const [size, speed] = ["#size", "#speed"].map(
  (selector) => /** @type {HTMLSelectElement} */ (find(selector)),
);

function followSize() {
  const custom = size.value === "custom";
  show(find("#custom-size"), custom);
  if (!custom) width.value = height.value = size.value;
}

// This also fires on coming back from a room, where the name may have changed.
addEventListener("pageshow", () => {
  name.value = visitorName();
  followSize();
});
name.addEventListener("input", () => name.value.trim() && saveVisitorName(name.value.trim()));
name.addEventListener("blur", () => {
  name.value = visitorName();
});
size.addEventListener("change", followSize);
offerSpeeds(speed, DEFAULT_TICK_MS);

onSubmit(find("#create"), async () => {
  const room = await createRoom({
    mode: "sandbox",
    width: width.valueAsNumber,
    height: height.valueAsNumber,
    tick_ms: Number(speed.value),
    listed: listed.checked,
  });
  saveHostKey(room.id, room.host_token);
  location.assign(roomPath(room.id));
});

onSubmit(find("#join"), async () => {
  const room = parseRoomAddress(address.value);
  if (!room) throw new Error("That is neither a room's link nor its id.");
  await findRoom(room.id);
  location.assign(roomPath(room.id, room.watch));
});

followRooms();
