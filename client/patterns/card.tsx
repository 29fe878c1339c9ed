import { t } from "@lingui/core/macro";
import { Trash2 } from "lucide";
import { useMemo } from "preact/hooks";
import { Demo } from "../board/demo.tsx";
import { createBoard, setCell } from "../life/board.ts";
import { centreOn, extent } from "../life/shapes.ts";
import { Button } from "../ui/button.tsx";
import { Name, Thumbnail } from "../ui/marks.tsx";
import { isolate } from "../words/formats.ts";
import { behaviourOf, type Entry } from "./search.ts";
import { sizeText, stampProblem, type Terms } from "./terms.ts";

const GENERATIONS_SHOWN = 90;
/** Past this, a cell would be under half a pixel of a preview. */
const LONGEST_PLAYED = 200;

interface CardProps {
  entry: Entry;
  terms: Terms;
  pickUp(): void;
  onPress(press: PointerEvent): void;
  onRemove?(): void;
}

export function Card({ entry, terms, pickUp, onPress, onRemove }: CardProps) {
  const obstacle = obstacleTo(entry, terms);
  const [name, size, species] = [isolate(entry.name), extent(entry.cells), terms.species || 1];
  const isPlayed = Math.max(size.width, size.height) <= LONGEST_PLAYED;
  const demo = useMemo(() => isPlayed && demoOf(entry, species), [entry.cells, species]);
  return (
    <li class="pattern">
      <button
        type="button"
        disabled={Boolean(obstacle)}
        onClick={pickUp}
        onPointerDown={obstacle ? undefined : onPress}
      >
        <span class="pattern-preview" data-species={species}>
          {demo ? <Demo {...demo} rule="classic" /> : <Thumbnail shape={entry.cells} />}
        </span>
        <span class="pattern-about">
          <b>{entry.id ? entry.name : <Name of={entry.name} />}</b>{" "}
          <small class="quiet">{`${sizeText(size)} · ${behaviourOf(entry)}`}</small>{" "}
          <small>{entry.description}</small> <small class="quiet">{entry.discoverer}</small>{" "}
          <small class="pattern-price">{obstacle || priceText(entry, terms)}</small>
        </span>
      </button>
      {onRemove && (
        <Button kind="plain" icon={Trash2} label={t`Remove ${name}`} onClick={onRemove} />
      )}
    </li>
  );
}

/** Why the pattern can never be placed here, or "". */
function obstacleTo({ cells, price = 0 }: Entry, { board, prices }: Terms) {
  const most = prices?.most ?? Infinity;
  if (price > most) return t`Never affordable: ${price} energy, and you hold ${most} at most.`;
  return stampProblem(board, extent(cells), cells.length);
}

function priceText(entry: Entry, { prices }: Terms) {
  if (!prices || !entry.price) return "";
  const isRepeat = prices.isRepeat(entry);
  const price = entry.price + (isRepeat ? prices.repeat : 0);
  return isRepeat ? t`${price} energy, as a repeat` : t`${price} energy`;
}

/** The pattern on a torus that leaves it room, for long enough to show what it does. */
function demoOf({ cells, period = 0, shift, gain }: Entry, species: number) {
  const { width, height } = extent(cells);
  const isBounded = period > 0 && !gain;
  const side = Math.max(width, height) + (isBounded ? (period > 2 ? 8 : 4) : 26);
  const board = createBoard(side, side);
  for (const [x, y] of centreOn(cells, [side >> 1, side >> 1])) setCell(board, x, y, species);
  const generations = isBounded ? period * (shift ? side : 1) : GENERATIONS_SHOWN;
  return { board, generations, generationMs: isBounded && period < 5 ? 360 : 120 };
}
