// Elements that stand at a cell of the board that they are in. They take no presses.

import type { HTMLAttributes } from "preact";
import { useContext } from "preact/hooks";
import { type Cell, extent, type Size, wrap } from "../life/shapes.ts";
import { offset, viewport } from "./camera.ts";
import { Stage } from "./stage.ts";

interface PinProps extends HTMLAttributes<HTMLDivElement> {
  /** It is centred on this cell, which may be a fraction. */
  at: Cell;
  /** Its size, in cells. */
  covers?: Size;
  /** It is a label, on whichever side of its cell has the most room. */
  beside?: boolean;
  /** It is a small label, which keeps clear of the board's edges. */
  whole?: boolean;
}

export function Pin({ at, covers, beside, whole, class: more = "", ...rest }: PinProps) {
  const camera = useContext(Stage).view.camera.value;
  if (!camera) return null;
  const [start, box, { scale, torus }] = [offset(camera), viewport(camera), camera];
  const x = wrap(start.x + (at[0] + 0.5) * scale, torus.width * scale) / box.width;
  const y = wrap(start.y + (at[1] + 0.5) * scale, torus.height * scale) / box.height;
  if (x > 1 || y > 1) return null;
  const length = (cells: number) => `${(cells * scale) / devicePixelRatio}px`;
  const size = covers && { width: length(covers.width), height: length(covers.height) };
  const place = (share: number, margin: string) =>
    whole ? `clamp(${margin}, ${100 * share}%, 100% - ${margin})` : `${100 * share}%`;
  return (
    <div
      {...rest}
      class={`pin ${more}`}
      data-side={beside && `${x > 0.5 ? "left" : "right"} ${y < 0.35 ? "below" : "above"}`}
      style={{ left: place(x, "3em"), top: place(y, "1.3em"), ...size, ...(rest.style as object) }}
    />
  );
}

/** A ring that spreads from a cell once, as it comes on to the page. */
export function Ripple({ at, species, text }: { at: Cell; species: number; text?: string }) {
  return (
    <Pin at={at} class="ripple" data-species={species} aria-hidden="true">
      {text && <b>{text}</b>}
    </Pin>
  );
}

/** A ring round a parked aim, which has no mouse pointer to be found by. */
export function Cursor({ shape = [[0, 0]] }: { shape?: readonly Cell[] }) {
  const { aim, isParked } = useContext(Stage).view;
  if (!isParked.value || !aim.value) return null;
  const { width, height } = extent(shape);
  const side = Math.hypot(width, height);
  // A shape with an even side has its middle between two cells.
  const at: Cell = [aim.value[0] - ((width + 1) % 2) / 2, aim.value[1] - ((height + 1) % 2) / 2];
  return <Pin at={at} class="cursor" covers={{ width: side, height: side }} />;
}
