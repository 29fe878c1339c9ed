import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { savedName } from "../storage/players.ts";
import { isVisible, LONGEST_NAME, printable, visitorName } from "../visitor/names.ts";
import { rename } from "../visitor/profile.ts";
import { explain } from "../words/refusals.ts";
import { Field, Problem } from "./fields.tsx";

/** The browser saves each keystroke, so that leaving loses nothing. The server gets the finished name. */
export function NameField() {
  const [typed, problem] = [useSignal<string | null>(null), useSignal("")];

  function type(text: string) {
    [typed.value, problem.value] = [text, ""];
    if (isVisible(text)) savedName.value = printable(text);
  }

  async function finish() {
    const text = typed.value;
    typed.value = null;
    if (text !== null) await rename(text).catch((error) => (problem.value = explain(error)));
  }

  return (
    <div class="grow">
      <Field
        label={t`Your public name`}
        value={typed.value ?? visitorName()}
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        dir="auto"
        translate={false}
        onValue={type}
        onChange={finish}
        onBlur={finish}
      />
      <Problem>{problem}</Problem>
    </div>
  );
}
