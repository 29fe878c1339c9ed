import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { SPECIES } from "../life/board.ts";
import type { Area } from "../life/shapes.ts";
import { Field } from "../ui/fields.tsx";
import { speciesName } from "../words/game.ts";
import { choose, chosen, current, setBox } from "./editing.ts";

export const SPECIES_CHOICES = SPECIES.map((species) => [species, speciesName(species)] as const);

interface NumberProps {
  label: string;
  value: number | null;
  min?: number;
  max: number;
  onValue(value: number): void;
  /** With this, it may be left empty. */
  onEmpty?(): void;
}

/** A number that is taken as it is typed. One that is out of range becomes the nearest that is not. */
export function NumberField({ label, value, min = 1, max, onValue, onEmpty }: NumberProps) {
  const typed = useSignal<string | null>(null);
  const nearest = (text: string) => Math.max(min, Math.min(max, Math.round(Number(text))));

  function type(text: string) {
    typed.value = text;
    if (!text) onEmpty?.();
    else if (nearest(text) === Number(text)) onValue(Number(text));
  }

  function finish() {
    if (typed.value && nearest(typed.value) !== value) onValue(nearest(typed.value));
    typed.value = null;
  }

  return (
    <Field
      {...{ label, min, max }}
      type="number"
      inputMode="numeric"
      placeholder={onEmpty && t`No limit`}
      value={typed.value ?? value ?? ""}
      onValue={type}
      onChange={finish}
      onBlur={finish}
    />
  );
}

/** The four numbers of a box. To go into one of them also chooses that box on the board. */
export function BoxFields({ name, which, box }: { name: string; which: number; box: Area }) {
  const { width, height } = current().start;
  const field = (key: keyof Area, label: string, min: number, max: number) => (
    <NumberField
      {...{ label, min, max }}
      value={box[key]}
      onValue={(value) => setBox(which, { ...box, [key]: value })}
    />
  );
  return (
    <fieldset
      class="editor-box"
      data-chosen={chosen.value === which}
      onFocusIn={() => choose(which)}
    >
      <legend>{name}</legend>
      {field("x", t`Left`, 0, width - 1)}
      {field("y", t`Top`, 0, height - 1)}
      {field("width", t`Width`, 1, width)}
      {field("height", t`Height`, 1, height)}
    </fieldset>
  );
}
