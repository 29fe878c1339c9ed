/** @import { State } from "../../room/state.js" */
/** @import { View } from "../../view/view.js" */
/** @import { Quote } from "../aim.js" */
import { find, setAttribute, setText, show } from "../../page/elements.js";
import { canEdit } from "../../room/state.js";
import { wipe } from "../../view/layer.js";
import { drawOverlay } from "../../view/overlay.js";
import { addCanvas, pin } from "../../view/view.js";
import { aimOf, followSketch } from "../aim.js";
import { generationsLeft, matchRoom, secondsFor } from "../figures.js";
import { askWorker, createForecaster, followAim, forecastText } from "../forecast.js";
import { drawForecast, drawHomes, drawReach } from "../guides.js";
import { reachOf } from "../reach.js";
import { HORIZON } from "../trial.js";

const REFUSED = { fill: "#ff6b5e", outline: "#ff6b5e" };

/**
 * Where the visitor may place, and what placing would bring.
 * @param {State} state
 * @param {View} view
 */
export function aimingPanel(state, view) {
  const [homes, reachable, dots] = ["homes", "reach", "forecast"].map((name) =>
    sheet(view, addCanvas(view, name, view.canvases.cells.canvas)),
  );
  const refusals = sheet(view, addCanvas(view, "refusals", null));
  const [label, figure, note, price, place] = [
    "#aim",
    "#aim b",
    "#aim small",
    "#sketch-price",
    "#place-sketch",
  ].map((selector) => find(selector));
  const forecaster = createForecaster(askWorker(), state.redraw);
  /** @type {Quote} */
  const quote = { shape: "", price: null };
  /** @type {Int32Array | null} */
  let reach = null;
  let reachedFrom = "";

  return () => {
    const { board, seq } = state.mirror;
    if (!board || !view.scene) return;
    const { camera } = view.scene;
    const { species } = state;
    const room = matchRoom(state);
    const from = canEdit(state) ? `${species}@${seq}` : "";
    if (from !== reachedFrom)
      reach = from ? reachOf(board, room.homes[species - 1], room.reach) : null;
    reachedFrom = from;

    followSketch(state, quote);
    const aim = aimOf(state, reach, quote);
    const left = generationsLeft(state);
    const worthTrying = aim && !aim.beyond.length && left > 0;
    followAim(
      forecaster,
      worthTrying ? { board, rule: room.rule, species, cells: aim.cells, left } : null,
      seq,
    );
    const { forecast } = forecaster;

    homes(room, (context) => drawHomes(context, camera, room.homes));
    reachable(reach, (context, plane) => drawReach(context, camera, board, plane, species));
    dots(forecast, (context, { odds }) => drawForecast(context, camera, odds, species));
    refusals(aim?.beyond.join(" "), (context) =>
      drawOverlay(context, camera, [{ cells: aim?.beyond ?? [], ...REFUSED }]),
    );

    setText(price, quote.price === null ? "" : `· ${quote.price} energy`);
    place.toggleAttribute("disabled", !(state.held && state.hover) && Boolean(aim?.obstacle));
    show(label, Boolean(aim && (forecast || aim.obstacle)));
    if (!aim) return;
    const horizon = left < HORIZON ? "by the end" : `in the next ${secondsFor(state, HORIZON)} s`;
    setText(figure, forecast ? forecastText(forecast) : "");
    setText(note, aim.obstacle || horizon);
    setAttribute(label, "data-blocked", aim.obstacle !== "");
    const at = pin(view, label, aim.anchor);
    setAttribute(
      label,
      "data-side",
      `${at.x > 0.5 ? "left" : "right"} ${at.y < 0.35 ? "below" : "above"}`,
    );
  };
}

/**
 * Redraws a canvas only when its subject or the camera has changed, and wipes it for no subject.
 * @param {View} view
 * @param {CanvasRenderingContext2D} context
 */
function sheet(view, context) {
  /** @type {unknown} */
  let drawn;
  let drawnFrom = "";
  /**
   * @template T
   * @param {T} subject
   * @param {(context: CanvasRenderingContext2D, subject: NonNullable<T>) => void} draw
   */
  return (subject, draw) => {
    if (subject === drawn && view.drawnFrom === drawnFrom) return;
    [drawn, drawnFrom] = [subject, view.drawnFrom];
    if (subject) draw(context, subject);
    else wipe(context);
  };
}
