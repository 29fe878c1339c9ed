// A class is one page to its teacher, another to a pupil, and a door to everyone else.

import { t } from "@lingui/core/macro";
import { effect } from "@preact/signals";
import { isRefusal } from "../net/http.ts";
import { holdSitting } from "../pupil/sitting.ts";
import { DeadEnd, Shell } from "../shell/shell.tsx";
import { start } from "../shell/start.tsx";
import { sitting, turnedAway } from "../storage/pupils.ts";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Name } from "../ui/marks.tsx";
import { toast } from "../ui/toasts.tsx";
import { explain } from "../words/refusals.ts";
import { Door, NewCode } from "./door.tsx";
import { classId, lesson } from "./lesson.ts";
import { OwnWork } from "./work.tsx";
import "./class.css";

const Teacher = lazy(async () => (await import("./teacher.tsx")).Teacher);
const isPreview = new URLSearchParams(location.search).has("preview");

function Page() {
  const [{ value: page, error }, pupil] = [lesson, sitting.value];
  if (isRefusal(error, "no_such_class", "not_found")) {
    const detail = t`The link may be mistyped or cut short, or its teacher may have deleted it.`;
    return <DeadEnd title={t`There is no such class`} detail={detail} />;
  }
  if (error && !page) {
    return (
      <DeadEnd title={t`This class did not load`} detail={explain(error)}>
        <Button onClick={lesson.reload}>{t`Try again`}</Button>
      </DeadEnd>
    );
  }
  if (page?.teaching && !isPreview) return <Teacher />;
  return (
    <Shell title={page?.title} class="class-own stack">
      {page && (
        <>
          <h1>
            <Name of={page.title} />
          </h1>
          {pupil?.code ? <NewCode of={pupil} /> : pupil || page.teaching ? <OwnWork /> : <Door />}
        </>
      )}
    </Shell>
  );
}

effect(() => {
  if (!turnedAway.value) return;
  turnedAway.erase();
  toast(t`Your code no longer opens this class. Ask your teacher.`, { trouble: true });
});

holdSitting(classId);
start(<Page />);
