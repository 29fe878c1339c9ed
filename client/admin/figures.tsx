// The load, the rooms, the storage and the last backup.

import { plural, t } from "@lingui/core/macro";
import type { Backups, Overview } from "../net/messages.d.ts";
import { Section } from "../ui/sections.tsx";
import { date, number, percent } from "../words/formats.ts";
import { i18n } from "../words/i18n.ts";
import { explain } from "../words/refusals.ts";

export function Figures({
  of: { node, nodes, rooms_running, storage, backups },
}: {
  of: Overview;
}) {
  const [load, capacity] = [node.load, node.capacity ?? 0].map((each) => number(Math.round(each)));
  const { counts, free_bytes } = storage;
  const free = size(free_bytes ?? 0);
  return (
    <div class="columns admin-figures">
      <Section class="card" title={nodes > 1 ? t`Load on one of ${nodes} nodes` : t`Load`}>
        <b class="figure">{node.capacity ? percent(node.load / node.capacity) : load}</b>
        <Lines
          of={[
            node.capacity
              ? t`${load} of ${capacity} default matches`
              : t`Default matches, with no limit`,
            plural(node.viewers, { one: "# connection", other: "# connections" }),
          ]}
        />
      </Section>
      <Section class="card" title={t`Rooms in use`}>
        <b class="figure">{number(rooms_running)}</b>
        <Lines
          of={[
            plural(counts.rooms, { one: "# room stored", other: "# rooms stored" }),
            plural(counts.replays, { one: "# replay", other: "# replays" }),
          ]}
        />
      </Section>
      <Section class="card" title={t`Storage`}>
        <b class="figure">{size(storage.bytes)}</b>
        <Lines
          of={[
            free_bytes === null ? t`In PostgreSQL` : t`${free} free on the disk`,
            plural(counts.players, { one: "# player", other: "# players" }),
          ]}
        />
      </Section>
      <LastBackup of={backups} />
    </div>
  );
}

function LastBackup({ of: { keeps, count, latest_at, bytes, problem } }: { of: Backups }) {
  const total = size(bytes);
  const day =
    latest_at &&
    new Date(1000 * latest_at).toLocaleDateString(i18n.locale, { month: "short", day: "numeric" });
  return (
    <Section class="card" title={t`Last daily backup`}>
      <b class="figure">{day || (keeps ? t`None yet` : t`None`)}</b>
      {latest_at && <Lines of={[date(1000 * latest_at), t`${count} kept, in ${total}`]} />}
      {!keeps && <Lines of={[t`This server makes none. Run “multilife data backup” each day.`]} />}
      {keeps > 0 && !latest_at && !problem && (
        <Lines of={[t`The first comes a minute after the start.`]} />
      )}
      {problem && <small class="problem">{explain(problem)}</small>}
    </Section>
  );
}

const Lines = ({ of }: { of: string[] }) => (
  <div>
    {of.map((line) => (
      <small key={line} class="quiet">
        {line}
      </small>
    ))}
  </div>
);

function size(bytes: number) {
  const [unit, scale] = bytes < 1e9 ? ["megabyte", 1e6] : ["gigabyte", 1e9];
  return (bytes / scale).toLocaleString(i18n.locale, {
    style: "unit",
    unit,
    maximumFractionDigits: 1,
  });
}
