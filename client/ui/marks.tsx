// The small things that stand among text.

import { t } from "@lingui/core/macro";
import { Star } from "lucide";
import { type Cell, extent } from "../life/shapes.ts";
import { speciesName } from "../words/game.ts";
import { worded } from "../words/refusals.ts";
import { Icon } from "./icon.tsx";

/** Anything that a person typed, or a room's id. No browser translates it, or lets it turn a line round. */
export function Name({ of }: { of: string }) {
  return <bdi translate={false}>{of === NAMELESS ? worded(of) : of}</bdi>;
}

/** The server puts it where a name has been taken out. */
const NAMELESS = "A player";

const SYMBOLS = [
  "M1 1h10v10H1z",
  "M6 .5a5.5 5.5 0 1 0 .01 0z",
  "M6 .5 12 11H0z",
  "M6 0l6 6-6 6-6-6z",
];

/** A species' symbol, which is also the shape of its cells. */
export function SpeciesMark({ of }: { of: number }) {
  return (
    <svg class="species-mark" data-species={of} viewBox="0 0 12 12" aria-hidden="true">
      <path d={SYMBOLS[of - 1]} />
    </svg>
  );
}

export function Species({ of }: { of: number }) {
  return (
    <span class="species" data-species={of}>
      <SpeciesMark of={of} />
      {speciesName(of)}
    </span>
  );
}

/** A bar that is filled from 0 to 1, in the colour of the species around it. Say its figure in words. */
export function Meter({ share }: { share: number }) {
  return (
    <span class="meter">
      <i style={{ width: `${100 * Math.min(1, share || 0)}%` }} />
    </span>
  );
}

export function Stars({ won, title }: { won: number; title?: string }) {
  return (
    <span class="stars" role="img" title={title} aria-label={t`${won} of 3 stars`}>
      {[1, 2, 3].map((star) => (
        <Icon key={star} of={Star} class={star <= won ? "lit" : ""} />
      ))}
    </span>
  );
}

/** A shape, at up to 7 px a cell, in the colour of the species around it. */
export function Thumbnail({ shape }: { shape: readonly Cell[] }) {
  const { width, height } = extent(shape);
  return (
    <svg
      class="thumbnail"
      viewBox={`0 0 ${width} ${height}`}
      width={7 * width}
      height={7 * height}
      aria-hidden="true"
    >
      <path d={shape.map(([x, y]) => `M${x} ${y}h.86v.86h-.86z`).join("")} />
    </svg>
  );
}

interface PictureProps {
  /** The left half of each row, which is mirrored. A mark with no ink is left clear. */
  halves: string[];
  inks: Record<string, string>;
  class?: string;
}

/** A small square picture made of cells. */
export function Picture({ halves, inks, class: more = "" }: PictureProps) {
  const rows = halves.map((half) => [...half, ...[...half].reverse()]);
  const pathOf = (ink: string) =>
    rows
      .flatMap((row, y) => row.map((mark, x) => (mark === ink ? `M${x} ${y}h1v1h-1z` : "")))
      .join("");
  return (
    <svg
      class={`picture ${more}`}
      viewBox={`0 0 ${rows[0].length} ${rows.length}`}
      aria-hidden="true"
    >
      {Object.entries(inks).map(([ink, fill]) => (
        <path key={ink} fill={fill} d={pathOf(ink)} />
      ))}
    </svg>
  );
}
