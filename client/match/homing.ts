// Where the camera looks on a board that is too large to show whole.

import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { centre, closeIn, fit } from "../board/camera.ts";
import { type Cell, middleOf } from "../life/shapes.ts";
import type { Match } from "./match.ts";

/** The side of a usual match's board, which every screen shows whole. */
const USUAL_SIDE = 128;
/** This many cells show a home, and the near edges of its neighbours. */
const HOME_VIEW = 112;

export const isLarge = (match: Match) => match.hasTeams && match.settings.width > USUAL_SIDE;

/** An aim that keys or a finger left behind comes too, or its next move would take the view back. */
export function lookAt({ view }: Match, [x, y]: Cell) {
  view.move((camera) =>
    camera.zoom > 1
      ? centre(camera, [x, y])
      : closeIn(camera, { x, y, width: 1, height: 1 }, HOME_VIEW),
  );
  if (view.isParked.value) view.park([x, y]);
}

export function goHome(match: Match) {
  match.view.move(fit);
  if (match.home) lookAt(match, middleOf(match.home));
}

/** Play on a large board starts at the visitor's home. An aim at the last home may now be in a rival's. */
export function useHoming(match: Match) {
  const home = JSON.stringify(match.home);
  const hasCamera = useComputed(() => JSON.stringify(match.view.camera.value?.torus)).value;
  const isAtHome =
    Boolean(home) && isLarge(match) && ["countdown", "running"].includes(match.phase ?? "");
  useEffect(() => match.view.point(null), [home]);
  useEffect(() => (isAtHome ? goHome(match) : match.view.move(fit)), [isAtHome && home, hasCamera]);
}
