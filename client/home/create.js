/** @import { Settings } from "../net/messages.js" */
import { RULES } from "../life/rules.js";
import { MAX_TEAM } from "../life/species.js";
import { roomPath } from "../net/addresses.js";
import { createRoom } from "../net/api.js";
import { find, onSubmit, show } from "../page/elements.js";
import { keepHostKey } from "../page/player.js";
import { offerSpeeds } from "../page/speeds.js";
import { recallJson, remember } from "../page/storage.js";
import { waitForSpace } from "../page/waiting.js";
import { counted } from "../page/words.js";

/** Of the choices that the tab keeps. */
const FORMAT = 2;
const SANDBOX_TICK_MS = 50;
const MATCH_TICK_MS = 100;

/** What the form offers in each mode. */
const MODES = {
  match: {
    rule: "fair",
    sizes: [64, 96, 128, 192, 256],
    size: 128,
    sides: { min: 64, max: 256, step: 2 },
  },
  sandbox: {
    rule: "classic",
    sizes: [48, 100, 200, 512],
    size: 100,
    sides: { min: 16, max: 1024, step: 1 },
  },
};

/**
 * The form that makes a private match or a sandbox.
 * @param {HTMLElement} form
 */
export function bindCreate(form) {
  const [width, height, listed] = ["#width", "#height", "#listed"].map(
    (selector) => /** @type {HTMLInputElement} */ (find(selector)),
  );
  const [mode, rule, size, speed, bots, length, species, teamSize] = [
    "#mode",
    "#rule",
    "#size",
    "#speed",
    "#bots",
    "#length",
    "#species",
    "#team-size",
  ].map((selector) => /** @type {HTMLSelectElement} */ (find(selector)));

  /** The server fits the board of a duel or of teams to their seats. */
  const isFitted = () =>
    mode.value === "match" && (species.value !== "4" || teamSize.value !== "1");

  function followSize() {
    const custom = size.value === "custom";
    show(find("label:has(#size)"), !isFitted());
    show(find("#custom-size"), custom && !isFitted());
    width.disabled = height.disabled = isFitted();
    if (!custom) width.value = height.value = size.value;
  }

  function followMode() {
    const offer = mode.value === "match" ? MODES.match : MODES.sandbox;
    for (const part of form.querySelectorAll("[data-only]")) {
      show(part, part.getAttribute("data-only") === mode.value);
    }
    const sizes = offer.sizes.map((side) => new Option(`${side} × ${side}`, String(side)));
    size.replaceChildren(...sizes, new Option("Custom…", "custom"));
    size.value = String(offer.size);
    rule.value = offer.rule;
    for (const side of [width, height]) Object.assign(side, offer.sides);
    followSize();
  }

  rule.append(
    ...Object.entries(RULES).map(([id, { name, gist }]) => new Option(`${name}: ${gist}`, id)),
  );
  offerSpeeds(speed, SANDBOX_TICK_MS);
  mode.addEventListener("change", followMode);
  for (let seats = 1; seats <= MAX_TEAM; seats++) {
    teamSize.add(new Option(counted(seats, "seat"), String(seats)));
  }
  for (const field of [size, species, teamSize]) field.addEventListener("change", followSize);
  followMode();
  // The mode and the size come first, because each resets the fields that depend on it.
  keepFields(form, [
    mode,
    size,
    rule,
    speed,
    bots,
    length,
    species,
    teamSize,
    width,
    height,
    listed,
  ]);

  function create() {
    const generations = (Number(length.value) * 60_000) / MATCH_TICK_MS;
    const level = /** @type {Settings["bots"]} */ (bots.value);
    const shape = isFitted()
      ? { species: /** @type {2 | 4} */ (Number(species.value)), team_size: Number(teamSize.value) }
      : { width: width.valueAsNumber, height: height.valueAsNumber };
    return createRoom({
      mode: /** @type {Settings["mode"]} */ (mode.value),
      rule: /** @type {Settings["rule"]} */ (rule.value),
      ...shape,
      listed: listed.checked,
      ...(mode.value === "match"
        ? { bots: level, generations, tick_ms: MATCH_TICK_MS }
        : { tick_ms: Number(speed.value) }),
    });
  }

  hostOnSubmit(form, create);
}

/** The two buttons that make a room with the usual settings. */
export function bindQuickRooms() {
  hostOnSubmit(find("#friends"), () => createRoom({ mode: "match", party: true }));
  hostOnSubmit(find("#sandbox"), () => createRoom({ mode: "sandbox" }));
}

/**
 * @param {HTMLElement} form
 * @param {() => ReturnType<typeof createRoom>} create
 */
function hostOnSubmit(form, create) {
  onSubmit(form, async () => {
    const room = await waitForSpace(form, create);
    if (!room) return;
    await keepHostKey(room.id, room.host_token);
    location.assign(roomPath(room.id));
  });
}

/**
 * Keeps the choices through Back and a refresh. A browser cannot, since a script makes the options.
 * @param {HTMLElement} form
 * @param {(HTMLInputElement | HTMLSelectElement)[]} fields In the order in which to restore them.
 */
function keepFields(form, fields) {
  const saved = recallJson("sessionStorage", "new-room")?.fields ?? {};
  /** @param {Element} field */
  const property = (field) => (field.matches("[type=checkbox]") ? "checked" : "value");
  for (const field of fields.filter(({ id }) => id in saved)) {
    Reflect.set(field, property(field), saved[field.id]);
    field.dispatchEvent(new Event("change"));
  }
  const save = () => {
    const values = fields.map((field) => [field.id, Reflect.get(field, property(field))]);
    const choices = { format: FORMAT, fields: Object.fromEntries(values) };
    remember("sessionStorage", "new-room", JSON.stringify(choices));
  };
  form.addEventListener("input", save);
  form.addEventListener("change", save);
}
