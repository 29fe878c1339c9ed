import { find, instantiate, setAttribute, setText } from "../page/elements.js";
import { counted } from "../page/words.js";

const STEPS = [10, 20, 50, 100, 200, 500, 1000];
const MOST_BANDS = 4;
/** More dots than this would run together on a phone. */
const MOST_DOTS = 30;

/**
 * Round ratings for the grid's lines, the highest first, which take in all these values.
 * @param {number[]} values
 */
export function gridLines(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = STEPS.find((size) => most - least <= size * MOST_BANDS) ?? 2000;
  const bottom = Math.floor(least / step);
  const top = Math.max(bottom + 1, Math.ceil(most / step));
  return Array.from({ length: top - bottom + 1 }, (_, at) => (top - at) * step);
}

/**
 * @param {HTMLElement} figure
 * @param {number[]} values Two or more ratings, the oldest first.
 */
export function drawRatings(figure, values) {
  const lines = gridLines(values);
  const [top, bottom, last] = [lines[0], lines[lines.length - 1], values.length - 1];
  const points = values.map(
    (value, at) => `${(100 * at) / last} ${(100 * (top - value)) / (top - bottom)}`,
  );
  const line = `M${points.join("L")}`;
  const dotted = points.length > MOST_DOTS ? points.slice(-1) : points;
  setAttribute(find(".line", figure), "d", line);
  setAttribute(find(".area", figure), "d", `${line}V100H0Z`);
  setAttribute(find(".dots", figure), "d", dotted.map((point) => `M${point}h0`).join(""));
  find(".grid", figure).replaceChildren(
    ...lines.map((value) => {
      const row = instantiate("#grid-line");
      setText(find("span", row), String(value));
      return row;
    }),
  );
  setText(
    find("figcaption", figure),
    `From ${values[0]} to ${values[last]} over the last ${counted(last, "rated match")}, with a high of ${Math.max(...values)}.`,
  );
}
