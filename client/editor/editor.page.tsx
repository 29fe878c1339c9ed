// Its steps are in the address's fragment, so that Back goes to the one before.

import { t } from "@lingui/core/macro";
import { computed, effect, signal } from "@preact/signals";
import { ArrowLeft } from "lucide";
import { roomPath } from "../net/addresses.ts";
import { isRefusal } from "../net/http.ts";
import { DeadEnd, Shell } from "../shell/shell.tsx";
import { start } from "../shell/start.tsx";
import { Button } from "../ui/button.tsx";
import { toast } from "../ui/toasts.tsx";
import { explain } from "../words/refusals.ts";
import { faultOf } from "./design.ts";
import { copy, draft, SOLVE, stored, task } from "./editing.ts";
import { Proof, Published } from "./publishing.tsx";
import { Setup } from "./setup.tsx";
import "./editor.css";

const fragment = signal(location.hash);
addEventListener("hashchange", () => (fragment.value = location.hash));

const isFaulty = computed(() => fragment.value === SOLVE && task.value && faultOf(task.value));
// Or mending the fault would jump to the next step, in the middle of a word.
effect(() => {
  if (!isFaulty.value) return;
  history.replaceState(null, "", location.pathname);
  fragment.value = "";
});

const isUnsaved = computed(() => stored.value !== null && !stored.isStored);
effect(() => {
  if (!isUnsaved.value) return;
  const warning = t`This browser will not store the draft, so it lasts only as long as this page.`;
  const remove = toast(warning, { trouble: true, buttons: { [t`Dismiss`]: () => remove() } });
  return remove;
});

function Page() {
  if (!draft.value) return <Missing />;
  const { id, fromSandbox, published } = draft.value;
  const shell = { title: t`Make a puzzle`, place: "teach" } as const;
  const isSolving = fragment.value === SOLVE;
  if (isSolving && published) {
    return (
      <Shell {...shell} class="editor-end stack">
        <Published id={published} />
      </Shell>
    );
  }
  const back = isSolving
    ? { href: "#setup", children: t`Change the puzzle` }
    : fromSandbox && { href: roomPath(id), children: t`Change the board` };
  const bar = (
    <>
      {back && <Button kind="plain" class="editor-back" icon={ArrowLeft} {...back} />}
      <small class="quiet">{t`Step ${{ step: isSolving ? 2 : 1 }} of 2`}</small>
    </>
  );
  return (
    <Shell {...shell} layout="stage" bar={bar}>
      {isSolving ? <Proof of={task.value} /> : <Setup onDone={() => location.assign(SOLVE)} />}
    </Shell>
  );
}

function Missing() {
  if (!copy.error)
    return (
      <Shell layout="stage" place="teach">
        {null}
      </Shell>
    );
  return isRefusal(copy.error, "no_such_puzzle") ? (
    <DeadEnd
      title={t`There is no such draft`}
      detail={t`A draft is kept only in the browser that began it. To begin one, press Make a puzzle in a sandbox.`}
    >
      <Button href="/teach">{t`See your puzzles`}</Button>
    </DeadEnd>
  ) : (
    <DeadEnd title={t`This puzzle did not load`} detail={explain(copy.error)}>
      <Button onClick={copy.reload}>{t`Try again`}</Button>
    </DeadEnd>
  );
}

start(<Page />);
