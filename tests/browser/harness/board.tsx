// A board with each shared tool, which notes all that the tools are asked to do.

import { signal } from "@preact/signals";
import { render } from "preact";
import { carryFrom, steerFrom } from "../../../client/board/aiming.ts";
import { Board, Layer } from "../../../client/board/board.tsx";
import { Demo } from "../../../client/board/demo.tsx";
import { Cursor } from "../../../client/board/pins.tsx";
import { boxing, drawing, LOOKING, picking, stamping } from "../../../client/board/tools.ts";
import { View } from "../../../client/board/view.ts";
import { createBoard } from "../../../client/life/board.ts";
import { boardFrom } from "../../client/boards.ts";

const view = new View();
const [chosen, area, noted] = [signal("look"), signal(null), []];
const scene = signal({ board: createBoard(40, 40) });
const blinker = boardFrom([".....", ".....", ".111.", ".....", "....."]);
const note = (...words) => void noted.push(words.join(" "));
const place = (at) => note("place", at);
const change = (next) => (area.value = next);

const TOOLS = {
  look: () => ({ ...LOOKING, secondary: (at) => note("ping", at) }),
  stamp: () => ({ ...stamping(view, place), start: () => [5, 5] }),
  draw: () =>
    drawing(view, () => ({
      paint: (cells) => cells.map((cell) => note(cell)),
      end: () => note("end"),
      cancel: () => note("cancel"),
    })),
  select: () => boxing(view, { area: area.value, change }),
  adjust: () => boxing(view, { area: area.value, change, adjusts: true }),
};

function draw(painter) {
  const { board } = scene.value;
  if (area.value) painter.box(area.value, { fill: "#ff0000" });
  if (chosen.value !== "adjust") return;
  const plane = new Int32Array(board.stride * board.height);
  plane.set([0b110, 0b1000_0000], 30 * board.stride);
  painter.region(board, plane, { fill: "#00ff00" });
  painter.cells([[-1, 41]], { fill: "#0000ff" });
}

function Page() {
  if (chosen.value === "demo") {
    return <Demo board={blinker} rule="fair" generations={2} generationMs={150} />;
  }
  return (
    <>
      <Board scene={scene} view={view} tool={TOOLS[chosen.value]()} label="Board">
        <Layer class="marks" draw={draw} />
        <Cursor />
      </Board>
      <Board scene={scene} look="map" tool={picking((at) => note("map", at))} fixed label="Map" />
      <button type="button" onPointerDown={(press) => steerFrom(press, view)}>
        Pad
      </button>
      <button
        type="button"
        onPointerDown={(press) => carryFrom(press, view, () => note("lift"), place)}
      >
        Card
      </button>
    </>
  );
}

Object.assign(window, { view, chosen, area, noted });
render(<Page />, document.body);
