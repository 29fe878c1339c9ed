/** @import { State } from "../../room/state.js" */
/** @import { View } from "../../view/view.js" */
/** @import { Quote } from "../aim.js" */
import { find, setAttribute, setText, show } from "../../page/elements.js";
import { canEdit } from "../../room/state.js";
import { drawOverlay } from "../../view/overlay.js";
import { sheet } from "../../view/sheet.js";
import { addCanvas, pinLabel } from "../../view/view.js";
import { aimOf, followSketch } from "../aim.js";
import { generationsLeft, matchRoom, priceOf, secondsFor } from "../figures.js";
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
    sheet(view, addCanvas(view, name, view.canvases.afterimage.canvas)),
  );
  const refusals = sheet(view, addCanvas(view, "refusals", null));
  const [label, figure, note, price, place] = [
    "#aim",
    "#aim b",
    "#aim small",
    "#sketch-price",
    "#place-sketch",
  ].map((selector) => find(selector));
  const [pad, padFigure, padNote] = ["", " b", " small"].map((part) => find(`#pad${part}`));
  const forecaster = createForecaster(askWorker(), state.redraw);
  /** @type {Quote} */
  const quote = { shape: "", tag: null };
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

    setText(price, quote.tag ? `· ${priceOf(state, quote.tag)} energy` : "");
    place.toggleAttribute("disabled", !(state.held && state.hover) && Boolean(aim?.obstacle));
    show(label, Boolean(aim && (forecast || aim.obstacle)));
    const horizon = left < HORIZON ? "by the end" : `in the next ${secondsFor(state, HORIZON)} s`;
    for (const part of [figure, padFigure]) setText(part, forecast ? forecastText(forecast) : "");
    for (const part of [note, padNote]) setText(part, aim ? aim.obstacle || horizon : "");
    for (const part of [label, pad]) setAttribute(part, "data-blocked", Boolean(aim?.obstacle));
    if (aim) pinLabel(view, label, aim.anchor);
  };
}
