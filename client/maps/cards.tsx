// Maps as small pictures, to look through or to pick from.

import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { paletteOf } from "../board/palette.ts";
import { SPECIES } from "../life/board.ts";
import { type Terrain, TILE } from "../life/terrain.ts";
import { fetchMap } from "../net/maps.ts";
import type { MapOutline } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { theme } from "../storage/settings.ts";
import { Button, type ButtonProps } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Rows } from "../ui/sections.tsx";
import { mapWords } from "../words/maps.ts";
import { explain } from "../words/refusals.ts";
import { gameMaps, ownMaps } from "./catalogue.ts";
import { HOMES } from "./tile.ts";
import "./cards.css";

/** Each picture is a request, so a long list shows this many until all are asked for. */
const FIRST = 12;

/** The board of four seats. */
export function MapPicture({ of }: { of?: Terrain | null }) {
  const { empty, rockEdge, hill, hue } = paletteOf(theme.value, "map");
  const rock = [...(of?.rock ?? []), ...(of?.rock ?? [])].flatMap((row, y) =>
    [...row.repeat(2).matchAll(/1+/g)].map(
      ({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}`,
    ),
  );
  const corners = [-TILE, 0, TILE].flatMap((y) => [-TILE, 0, TILE].map((x) => [x, y]));
  const hills = (of?.hills ?? []).flatMap(({ x, y, width, height }) =>
    corners.map(([left, top]) => `M${left + x} ${top + y}h${width}v${height}h${-width}z`),
  );
  return (
    <svg class="map-picture" viewBox="0 0 128 128" style={{ background: empty }} aria-hidden="true">
      {SPECIES.map((species) => {
        const { x, y, width, height } = HOMES[species - 1];
        return (
          <rect key={species} {...{ x, y, width, height }} fill={hue[species - 1]} opacity="0.45" />
        );
      })}
      <path d={hills.join("")} fill={`${hill}70`} stroke={hill} stroke-width="1.5" />
      <path d={rock.join("")} fill={rockEdge} />
    </svg>
  );
}

function useMap(id: string) {
  return useMemo(() => new Remote(() => fetchMap(id)), [id]);
}

type CardProps = ButtonProps & { terrain?: Terrain; caption: string; note?: string };

export function Card({ terrain, caption, note, ...button }: CardProps) {
  return (
    <Button class="map-card" {...button}>
      <MapPicture of={terrain} />
      <b>{caption}</b> {note && <small class="quiet">{note}</small>}
    </Button>
  );
}

function MapCard({ of, ...button }: ButtonProps & { of: MapOutline }) {
  const { title, lesson } = mapWords(of.id, of);
  return <Card terrain={useMap(of.id).value} caption={title} note={lesson} {...button} />;
}

export function Cards({ children, empty }: { children: VNode[]; empty?: string }) {
  return (
    <div class="map-cards stack">
      <Rows first={FIRST} empty={empty}>
        {children}
      </Rows>
    </div>
  );
}

interface ListProps {
  of: typeof gameMaps | typeof ownMaps;
  /** What a press on one does. */
  button(id: string): ButtonProps;
  empty?: string;
}

export function MapList({ of: { value, error, reload }, button, empty }: ListProps) {
  if (value === undefined && error)
    return (
      <p role="alert">
        {explain(error)} <Button kind="link" onClick={reload}>{t`Try again`}</Button>
      </p>
    );
  return (
    <Cards empty={value === undefined ? t`Loading…` : empty}>
      {(value ?? []).map((map) => (
        <MapCard key={map.id} of={map} {...button(map.id)} />
      ))}
    </Cards>
  );
}

interface PickerProps {
  value: string;
  /** A room's own copy of it, which outlasts any change by its author. */
  terrain?: Terrain & { title: string };
  onValue(id: string): unknown;
}

/** The chosen map, which opens all the others. */
export function MapPicker({ value, terrain, onValue }: PickerProps) {
  const isOpen = useSignal(false);
  const remote = useMap(value);
  const map = terrain ?? remote.value;
  const title = !map && remote.error ? t`not available` : mapWords(value, map).title;
  const button = (id: string) => ({
    "aria-current": id === value,
    async onClick() {
      await onValue(id);
      isOpen.value = false;
    },
  });
  return (
    <>
      <Button class="map-picker" aria-haspopup="dialog" onClick={() => (isOpen.value = true)}>
        <MapPicture of={map} />
        <span class="grow">{t`Map: ${title}`}</span> <small class="quiet">{t`Change`}</small>
      </Button>
      {isOpen.value && (
        <Dialog title={t`Choose a map`} class="map-choices" onClose={() => (isOpen.value = false)}>
          <MapList of={gameMaps} button={button} />
          <h3>{t`Your maps`}</h3>
          <MapList of={ownMaps} button={button} />
          <a href="/maps" target="_blank" rel="noopener">{t`Draw your own, in a new tab`}</a>
        </Dialog>
      )}
    </>
  );
}
