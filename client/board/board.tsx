// The one board. Preact lays its canvases out, and each then draws itself in an animation frame,
// whenever a signal that it read has changed.

import { computed, type ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Board as Life } from "../life/board.ts";
import type { Front } from "../life/front.ts";
import { wrap } from "../life/shapes.ts";
import { isCalm, theme } from "../storage/settings.ts";
import { Scope } from "../ui/scope.ts";
import { type Camera, CRISP_SCALE, viewport } from "./camera.ts";
import { frameEffect } from "./frames.ts";
import { Input } from "./input.ts";
import { drawGrid, Painter } from "./painter.ts";
import { type Look, type Palette, paletteOf } from "./palette.ts";
import { Sheet, sizeCanvas } from "./sheet.ts";
import { Stage } from "./stage.ts";
import { drawTerrain, Flags } from "./terrain.tsx";
import { LOOKING, type Tool } from "./tools.ts";
import { View } from "./view.ts";
import "./board.css";

/** A board may be changed in place, but each change needs a new scene. */
export interface Scene {
  board: Life;
  front?: Front;
}

interface BoardProps {
  scene: ReadonlySignal<Scene | null>;
  /** What a screen reader calls it. With none, it is only decoration. */
  label?: string;
  look?: Look;
  /** With none, the board is a picture that takes no press. */
  tool?: Tool;
  /** For a page that moves the camera or reads the aim. */
  view?: View;
  /** The tool works, but the camera stays still, as on a minimap. */
  fixed?: boolean;
  /** It is changing by itself, which calm mode softens. */
  running?: boolean;
  class?: string;
  /** Any `Layer` and `Pin`. */
  children?: ComponentChildren;
}

const CROSSFADE_MS = 800;

/** It fills its element, which needs a size of its own. */
export function Board(props: BoardProps) {
  const { scene, label, look = "ground", tool, fixed, running, children } = props;
  const view = useMemo(() => props.view ?? new View(), [props.view]);
  const stage = useMemo(
    () => ({ view, palette: computed(() => paletteOf(theme.value, look)) }),
    [view, look],
  );
  const [element, surface] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const latest = { tool: tool ?? LOOKING, fixed, isLive: useContext(Scope) };
  const settings = useRef(latest);
  settings.current = latest;
  const takesPresses = Boolean(tool);

  useLayoutEffect(() => {
    view.surface = surface.current;
    return layOut(element.current as HTMLElement, view, scene);
  }, [view, scene]);
  useLayoutEffect(() => {
    if (takesPresses) return new Input(view, settings).listen(surface.current as HTMLElement);
  }, [view, takesPresses]);

  const role = label ? (tool && !fixed ? "application" : "img") : undefined;
  return (
    <div ref={element} class={`board ${props.class ?? ""}`}>
      <div
        ref={surface}
        class="board-surface"
        tabIndex={role === "application" ? 0 : undefined}
        data-tool={takesPresses}
        style={{ background: stage.palette.value.empty, cursor: tool?.cursor }}
        {...{ role, "aria-label": label }}
      >
        <Stage.Provider value={stage}>
          {look !== "bare" && <Ground scene={scene} />}
          <Layer under draw={look === "ground" || look === "map" ? sparseGrid : fullGrid} />
          <Terrain scene={scene} hasFlags={look !== "map"} />
          {look !== "map" && <Cells scene={scene} running={running} />}
          {children}
        </Stage.Provider>
      </div>
    </div>
  );
}

const fullGrid = (painter: Painter) => drawGrid(painter, CRISP_SCALE);
const sparseGrid = (painter: Painter) => drawGrid(painter, 10 * devicePixelRatio);

/** Keeps the camera to the stage's size, and each pixel of the canvases on one pixel of the screen. */
function layOut(stage: HTMLElement, view: View, scene: BoardProps["scene"]) {
  const size = computed(
    () => scene.value && `${scene.value.board.width} ${scene.value.board.height}`,
  );

  function measure() {
    const box = stage.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) =>
      Math.floor(side * devicePixelRatio),
    );
    const board = scene.peek()?.board;
    if (board && width && height)
      view.frame({ width, height }, { width: board.width, height: board.height });
    place();
  }

  function place() {
    const camera = view.camera.peek();
    if (!camera || !view.surface) return;
    const [{ x, y, width, height }, box, ratio] = [
      viewport(camera),
      stage.getBoundingClientRect(),
      devicePixelRatio,
    ];
    // A browser may round a box to whole CSS pixels as it paints, and the pointer would then miss.
    const grain = Number.isInteger(ratio) ? ratio : 1;
    const along = (edge: number, inset: number) => {
      const at = Math.round(edge * ratio) + inset;
      return `${(at - wrap(at, grain)) / ratio - edge}px`;
    };
    const sides = { width: `${width / ratio}px`, height: `${height / ratio}px` };
    Object.assign(view.surface.style, {
      left: along(box.left, x),
      top: along(box.top, y),
      ...sides,
    });
  }

  const resizes = new ResizeObserver(measure);
  resizes.observe(stage);
  // Moving the window to another screen changes the pixel ratio, and no element's size.
  addEventListener("resize", measure);
  const stops = [size.subscribe(measure), view.camera.subscribe(place)];
  return () => {
    resizes.disconnect();
    removeEventListener("resize", measure);
    for (const stop of stops) stop();
  };
}

type Draw = (context: CanvasRenderingContext2D, camera: Camera, palette: Palette) => void;

function useCanvas(draw: Draw) {
  const { view, palette } = useContext(Stage);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () =>
      frameEffect(() => {
        const [camera, context] = [view.camera.value, canvas.current?.getContext("2d")];
        if (camera && context) draw(context, camera, palette.value);
      }),
    [view, palette, draw],
  );
  return canvas;
}

function Ground({ scene }: Pick<BoardProps, "scene">) {
  const draw = useMemo((): Draw => {
    const sheet = new Sheet("ground");
    return (...setting) =>
      scene.value && sheet.draw(...setting, scene.value.board, scene.value.front);
  }, [scene]);
  return <canvas ref={useCanvas(draw)} class="ground" />;
}

/** It is drawn again only when the rock changes, or a hill's place or holder. */
function Terrain({ scene, hasFlags }: Pick<BoardProps, "scene"> & { hasFlags: boolean }) {
  const shown = useMemo(() => {
    const rock = computed(() => scene.value?.board.rock);
    const hills = computed(() =>
      JSON.stringify(scene.value?.board.hills, ["x", "y", "width", "height", "holder"]),
    );
    return computed(() => {
      const board = [rock.value, hills.value].some(Boolean) && scene.peek()?.board;
      return board && { board, draw: (painter: Painter) => drawTerrain(painter, board) };
    });
  }, [scene]).value;
  if (!shown) return null;
  return (
    <>
      <Layer class="terrain" draw={shown.draw} />
      {hasFlags && <Flags scene={scene} hills={[...(shown.board.hills ?? [])]} />}
    </>
  );
}

/** In calm mode, births fade in before deaths fade out, so that a cell that stays alive never dims. */
function Cells({ scene, running }: Pick<BoardProps, "scene" | "running">) {
  const afterimage = useRef<HTMLCanvasElement>(null);
  const draw = useMemo((): Draw => {
    const sheet = new Sheet("cells");
    let seenBy: Camera | undefined;
    return (context, camera, palette) => {
      const [{ canvas }, behind, board] = [context, afterimage.current, scene.value?.board];
      if (!board || !behind) return;
      const isSoft = running && isCalm.value && camera === seenBy;
      seenBy = camera;
      if (isSoft && canvas.getAnimations().length) return;
      if (isSoft) {
        Object.assign(behind, { width: canvas.width, height: canvas.height });
        behind.getContext("2d")?.drawImage(canvas, 0, 0);
        canvas.animate({ opacity: [0, 1, 1] }, CROSSFADE_MS);
        behind.animate({ opacity: [1, 1, 0], visibility: ["visible", "visible"] }, CROSSFADE_MS);
      } else if (isCalm.value) {
        for (const fade of [...canvas.getAnimations(), ...behind.getAnimations()]) fade.cancel();
      }
      sheet.draw(context, camera, palette, board);
    };
  }, [scene, running]);
  return (
    <>
      <canvas ref={afterimage} class="afterimage" />
      <canvas ref={useCanvas(draw)} class="cells" />
    </>
  );
}

interface LayerProps {
  /** It runs again when it is another function, or when the camera, the theme or a signal that it read changes. */
  draw(painter: Painter): void;
  /** It lies between the ground and the cells, and not over them. */
  under?: boolean;
  class?: string;
}

/** In pixels. At every usual pixel ratio, it is a whole number of CSS pixels. */
const LAYER_GRAIN = 60;

/** Its canvas covers only what is drawn, since a browser copies and blends all of one that changes. */
export function Layer({ draw, under, class: name }: LayerProps) {
  const paint = useMemo(
    (): Draw => (context, camera, palette) => {
      const [{ canvas }, painter, shown] = [
        context,
        new Painter(camera, palette),
        viewport(camera),
      ];
      draw(painter);
      const { left, top, right, bottom } = painter.bounds;
      if (canvas.hidden !== left > right) canvas.hidden = left > right;
      context.resetTransform();
      context.clearRect(0, 0, canvas.width, canvas.height);
      if (canvas.hidden) return;
      const span = (from: number, to: number, most: number) => {
        const size = Math.min(most, Math.ceil((to - from) / LAYER_GRAIN + 1) * LAYER_GRAIN);
        const start = size < most ? Math.max(0, from - wrap(from, LAYER_GRAIN)) : 0;
        return [start, size];
      };
      const [[x, width], [y, height]] = [
        span(left, right, shown.width),
        span(top, bottom, shown.height),
      ];
      sizeCanvas(canvas, { width, height });
      const css = (pixels: number) => `${pixels / devicePixelRatio}px`;
      Object.assign(canvas.style, {
        translate: `${css(x)} ${css(y)}`,
        width: css(width),
        height: css(height),
      });
      context.translate(-x, -y);
      painter.finish(context);
    },
    [draw],
  );
  return <canvas ref={useCanvas(paint)} class={name} data-under={under} />;
}
