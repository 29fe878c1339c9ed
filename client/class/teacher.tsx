// The teacher's page, which no pupil loads.

import { plural, t } from "@lingui/core/macro";
import { useSignal, useSignalEffect } from "@preact/signals";
import { Download, Ellipsis, IdCard, LayoutGrid, Presentation, UserPlus } from "lucide";
import { classPath, handOutPath } from "../net/addresses.ts";
import { deleteClass, fetchTable, renewClassCode } from "../net/classes.ts";
import { isRefusal } from "../net/http.ts";
import { Shell } from "../shell/shell.tsx";
import { Button, saveFile } from "../ui/button.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { Check, CopyField, Problem } from "../ui/fields.tsx";
import { Name } from "../ui/marks.tsx";
import { Menu } from "../ui/menu.tsx";
import { Qr, ShortCode, sharedLink, useShortCode } from "../ui/sharing.tsx";
import { toastProblem } from "../ui/toasts.tsx";
import { isolate } from "../words/formats.ts";
import { explain } from "../words/refusals.ts";
import { Trans } from "../words/trans.ts";
import { Answer } from "./answer.tsx";
import { classId, current, lesson } from "./lesson.ts";
import { AddNames, Cards } from "./names.tsx";
import { PupilDialog } from "./pupil.tsx";
import { Table } from "./table.tsx";
import { change, chosen, opened, register, show, teacher, view } from "./teaching.ts";
import { Wall } from "./wall.tsx";
import { Rename } from "./work.tsx";
import "./teacher.css";

export function Teacher() {
  const { title, puzzles, closed } = current();
  const { value: rows, error } = register;
  const code = useShortCode(() => renewClassCode(teacher(), classId));
  const dialog = useSignal<"rename" | "names" | "delete" | null>(null);
  const close = () => (dialog.value = null);
  useSignalEffect(() => {
    if (isRefusal(register.error, "no_such_class", "no_such_player", "forbidden")) lesson.reload();
  });

  const link = sharedLink(classPath(classId));
  const site = link && <b translate={false}>{new URL(link).host}</b>;
  if (view.value === "cards") return <Cards site={site} />;
  const count = rows?.length ?? 0;
  const headcount = plural(count, { 0: "No pupils yet", one: "# pupil", other: "# pupils" });
  const wayIn = link && (
    <>
      <Qr link={link} label={t`QR code of the class's link`} />
      <p class="class-by-code">
        <span>
          <Trans>Go to {site} and enter</Trans>
        </span>
        <ShortCode code={code} />
      </p>
    </>
  );
  const chosenRow = rows?.find(({ pupil }) => pupil.id === chosen.value);
  return (
    <Shell title={title} place="teach" class="class-teacher stack">
      <div class="row">
        <h1 class="grow">
          <Name of={title} />
        </h1>
        <Menu label={t`Change the class`} icon={Ellipsis}>
          <Button
            kind="plain"
            onClick={() => (dialog.value = "rename")}
          >{t`Rename the class…`}</Button>
          <Button kind="plain" href={`/teach?class=${classId}`}>{t`Change its puzzles`}</Button>
          <Button kind="plain" href={handOutPath(puzzles.map(({ id }) => id))}>
            {t`Hand these out to another class`}
          </Button>
          <Button
            kind="plain"
            onClick={() => (dialog.value = "delete")}
          >{t`Delete this class…`}</Button>
        </Menu>
      </div>
      <section class="card class-way-in" aria-label={t`How to join`}>
        {wayIn}
        <div class="stack">
          <CopyField label={t`Or send the link`} value={link ?? ""} />
          <div class="row wraps">
            <Button
              icon={Presentation}
              onClick={() => show("projector")}
            >{t`Show on the projector`}</Button>
            <Button href="?preview">{t`See it as a pupil`}</Button>
          </div>
          <Check checked={closed} onValue={(closed) => change({ closed }).catch(toastProblem)}>
            {t`Closed: only pupils with their own code come in`}
          </Check>
        </div>
      </section>
      <div class="row wraps class-tools">
        <h2 class="grow">{rows ? headcount : t`Pupils`}</h2>
        <Button kind="primary" icon={LayoutGrid} disabled={!count} onClick={() => show("wall")}>
          {t`Live wall`}
        </Button>
        <Button icon={UserPlus} onClick={() => (dialog.value = "names")}>{t`Add names`}</Button>
        <Button icon={IdCard} disabled={!count} onClick={() => show("cards")}>{t`Cards`}</Button>
        <Menu label={t`Download the table`} icon={Download}>
          <Button kind="plain" onClick={() => download("xlsx")}>{t`Download .xlsx`}</Button>
          <Button kind="plain" onClick={() => download("csv")}>{t`Download CSV`}</Button>
        </Menu>
      </div>
      <Problem>{Boolean(error) && `${explain(error)} ${t`The table may be out of date.`}`}</Problem>
      {rows && <Table rows={rows} puzzles={puzzles} />}

      {view.value === "wall" && <Wall rows={rows ?? []} />}
      {view.value === "projector" && (
        <Dialog class="class-whole" title={<Name of={title} />} onClose={() => show("")}>
          <div class="class-projected">
            {wayIn}
            <p class="quiet" role="status">
              <span translate={false}>{link}</span> <b>{headcount}</b>
            </p>
          </div>
        </Dialog>
      )}
      {chosenRow && <PupilDialog key={chosen.value} of={chosenRow} />}
      {opened.value && rows && <Answer {...opened.value} rows={rows} />}
      {dialog.value === "names" && <AddNames onClose={close} />}
      {dialog.value === "rename" && (
        <Rename
          title={t`Rename the class`}
          name={title}
          save={(title) => change({ title })}
          onClose={close}
        />
      )}
      {dialog.value === "delete" && (
        <Confirm
          title={t`Delete “${{ title: isolate(title) }}”?`}
          yes={t`Delete the class`}
          action={() => deleteClass(teacher(), classId).then(() => location.replace("/teach"))}
          onClose={close}
        >
          <p>
            {count > 0 &&
              plural(count, {
                one: "The work of its # pupil goes for good, so download the table first if you need it.",
                other:
                  "The work of its # pupils goes for good, so download the table first if you need it.",
              })}{" "}
            {t`Its link and its codes stop working. The puzzles stay.`}
          </p>
        </Confirm>
      )}
    </Shell>
  );
}

/** The file needs the teacher's key, which a plain link could not send. */
async function download(suffix: "csv" | "xlsx") {
  saveFile(`${current().title}.${suffix}`, await fetchTable(teacher(), classId, suffix));
}
