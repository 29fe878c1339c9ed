// What the selected object is.

import { t } from "@lingui/core/macro";
import { useMemo } from "preact/hooks";
import { identify } from "../net/api.ts";
import type { Identified } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { Dialog } from "../ui/dialog.tsx";
import { CopyField } from "../ui/fields.tsx";
import { Thumbnail } from "../ui/marks.tsx";
import { cellsText } from "../words/game.ts";
import { explain, worded } from "../words/refusals.ts";
import { fitted } from "./clip.ts";
import type { Sandbox } from "./sandbox.ts";

export function Identity({ room, onClose }: { room: Sandbox; onClose(): void }) {
  const { cells } = useMemo(() => fitted(room.selection.clip), []);
  const { value, error } = useMemo(
    () => new Remote(() => identify(cells, room.settings.rulestring)),
    [],
  );
  const isMixed = new Set(cells.map(([, , species]) => species)).size > 1;
  return (
    <Dialog title={value?.name ? worded(value.name) : t`Identify`} onClose={onClose}>
      <div class="row identity">
        {value && <Thumbnail shape={cells.map(([x, y]) => [x, y])} />}
        <p class="grow" role="status">
          {value ? kindText(value) : error ? explain(error) : t`Running it…`}
          <small class="quiet">
            {cellsText(cells.length)}. {isMixed && t`They were run as one species.`}
          </small>
        </p>
      </div>
      {value?.apgcode && (
        <CopyField label={t`Its apgcode, as Catagolue writes it`} value={value.apgcode} />
      )}
    </Dialog>
  );
}

export function kindText({ kind, period, shift, reason }: Identified) {
  if (kind === "still life") return t`A still life.`;
  if (kind === "oscillator" && period) return t`An oscillator of period ${period}.`;
  if (!shift || !period)
    return `${t`It is no still life, oscillator or spaceship.`} ${explain(reason)}`;
  const [most, least] = shift.map(Math.abs).sort((a, b) => b - a);
  if (least && least < most) {
    return t`An oblique spaceship of period ${period}, with a speed of (${most},${least})c/${period}.`;
  }
  const common = greatestDivisor(most, period);
  const speed = `${most === common ? "" : most / common}c${period === common ? "" : `/${period / common}`}`;
  return least
    ? t`A diagonal spaceship of period ${period}, with a speed of ${speed}.`
    : t`An orthogonal spaceship of period ${period}, with a speed of ${speed}.`;
}

const greatestDivisor = (a: number, b: number): number => (b ? greatestDivisor(b, a % b) : a);
