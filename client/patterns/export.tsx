// Takes the board or a part of it out, as it stood when the dialog opened.

import { t } from "@lingui/core/macro";
import { type ReadonlySignal, useSignal } from "@preact/signals";
import { Copy, Download } from "lucide";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { fit } from "../board/camera.ts";
import { Painter } from "../board/painter.ts";
import { paletteOf } from "../board/palette.ts";
import { Sheet } from "../board/sheet.ts";
import { drawTerrain } from "../board/terrain.tsx";
import { type Board, copyBoard, crop } from "../life/board.ts";
import type { Area } from "../life/shapes.ts";
import { url } from "../net/addresses.ts";
import { copyRoom, fetchGif } from "../net/api.ts";
import type { RoomMessage } from "../net/messages.d.ts";
import { host } from "../shell/going.ts";
import { theme } from "../storage/settings.ts";
import { Button, saveFile } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Check, copy, TextArea } from "../ui/fields.tsx";
import { number } from "../words/formats.ts";
import { Embedding } from "./embedding.tsx";
import { writeRle } from "./rle.ts";
import { sizeText } from "./terms.ts";

const [LONGEST_SIDE, LARGEST_CELL] = [2048, 16];

type Moment = { board: Board; generation: number };

interface ExportProps {
  room: RoomMessage;
  /** Its board changes in place, so only the signal's own value has the true generation. */
  scene: ReadonlySignal<Moment | null>;
  selection?: Area | null;
  onClose(): void;
  /** More ways out, after the downloads. */
  children?: ComponentChildren;
}

export function Export({ room, scene, selection, onClose, children }: ExportProps) {
  const { part, write, label, name } = useMemo(() => {
    const { board, generation: at } = scene.peek() as Moment;
    const part = selection ? crop(board, selection) : copyBoard(board);
    const [size, generation] = [sizeText(part), number(at)];
    return {
      part,
      write: (rule: string) =>
        selection
          ? writeRle(part, rule)
          : writeRle(part, `${rule}:T${board.width},${board.height}`, at),
      label: selection
        ? t`The selection as RLE: ${size}, at generation ${generation}`
        : t`The whole board as RLE: ${size}, at generation ${generation}`,
      // Not the room's id, which would let in anyone who is sent the file.
      name: `multilife-${selection ? "selection" : "board"}-${at}`,
    };
  }, []);
  const isPlain = useSignal(false);
  const rle = useMemo(
    () => write(isPlain.value ? room.rulestring : room.golly_rule),
    [isPlain.value],
  );
  const area = selection ?? { x: 0, y: 0, width: room.width, height: room.height };
  const isSandbox = room.mode === "sandbox";
  const text = useRef<HTMLDivElement>(null);
  const copyLabel = useSignal(t`Copy`);

  async function copyText() {
    const field = text.current?.querySelector("textarea");
    copyLabel.value = field && (await copy(field)) ? t`Copied` : t`Copy by hand`;
  }

  return (
    <Dialog title={t`Export`} class="export" onClose={onClose}>
      <div ref={text}>
        <TextArea
          class="pattern-text"
          label={label}
          rows={4}
          readOnly
          translate={false}
          value={rle}
        />
      </div>
      <Check checked={isPlain.value} onValue={(on) => (isPlain.value = on)}>
        {t`Plain: one species, which Golly and LifeViewer open with no rule file`}
      </Check>
      <div class="columns">
        <Button kind="primary" icon={Copy} aria-live="polite" onClick={copyText}>
          {copyLabel}
        </Button>
        <Button icon={Download} onClick={() => saveFile(`${name}.rle`, new Blob([rle]))}>
          {t`Download RLE`}
        </Button>
        <Button
          icon={Download}
          onClick={async () => saveFile(`${name}.png`, await pictureOf(part))}
        >
          {t`Download PNG`}
        </Button>
        {isSandbox && (
          <Button
            icon={Download}
            onClick={async () => saveFile(`${name}.gif`, await fetchGif(room.id, area))}
          >
            {t`Download GIF`}
          </Button>
        )}
        {!isPlain.value && (
          <Button icon={Download} href={url`/api/rules/${room.golly_rule}.rule`} download="">
            {t`Golly rule file`}
          </Button>
        )}
      </div>
      <p class="quiet">
        {!isPlain.value && t`To run it in Golly, open the rule file there once, then the RLE.`}{" "}
        {part.rock && t`An RLE leaves out the rock, so it will run differently.`} {children}
      </p>
      <div class="export-room row">
        <p class="grow">{t`Take the whole board to a new sandbox, with you as its host.`}</p>
        <Button onClick={() => host(() => copyRoom(room.id, "live"))}>{t`Copy this room`}</Button>
      </div>
      {isSandbox && (
        <div class="export-room row wraps">
          <p class="grow">{t`Show the board as it is now on your own site. That gives nobody a way into this room.`}</p>
          <Embedding find={async () => (await copyRoom(room.id, "live", true)).id} />
        </div>
      )}
    </Dialog>
  );
}

/** A PNG of all the cells and ground, with a whole number of pixels to a cell, whatever the zoom. */
function pictureOf(board: Board) {
  const fitting = Math.floor(LONGEST_SIDE / Math.max(board.width, board.height));
  // A sheet would gather cells that are smaller than a CSS pixel into blocks.
  const scale = Math.min(LARGEST_CELL, Math.max(fitting, Math.ceil(devicePixelRatio)));
  const stage = { width: board.width * scale, height: board.height * scale };
  const [camera, palette] = [fit({ stage, torus: board }), paletteOf(theme.value, "cells")];
  const [picture, film] = [0, 1].map(
    () =>
      Object.assign(document.createElement("canvas"), stage).getContext(
        "2d",
      ) as CanvasRenderingContext2D,
  );
  picture.fillStyle = palette.empty;
  picture.fillRect(0, 0, stage.width, stage.height);
  for (const part of ["ground", "cells"] as const) {
    new Sheet(part).draw(film, camera, palette, board);
    picture.drawImage(film.canvas, 0, 0);
  }
  const painter = new Painter(camera, palette);
  drawTerrain(painter, board);
  painter.finish(picture);
  return new Promise<Blob>((resolve, reject) => {
    const failure = new Error(t`This browser cannot make so large a picture.`);
    picture.canvas.toBlob((png) => (png ? resolve(png) : reject(failure)));
  });
}
