import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { Pencil } from "lucide";
import { drawingPath, mapPath } from "../net/addresses.ts";
import { go } from "../shell/going.ts";
import { Shell } from "../shell/shell.tsx";
import { start } from "../shell/start.tsx";
import { allDrawings, type Drawing, drawing, isSaved } from "../storage/maps.ts";
import { ownItems } from "../storage/players.ts";
import { newSecret } from "../storage/secrets.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Section } from "../ui/sections.tsx";
import { isolate } from "../words/formats.ts";
import { Card, Cards, MapList } from "./cards.tsx";
import { gameMaps, ownMaps } from "./catalogue.ts";
import "./maps.css";

const link = (id: string) => ({ href: mapPath(id) });

function Maps() {
  const unsaved = ownItems(allDrawings()).filter((each) => !isSaved(each));
  const draw = () => go(drawingPath(newSecret().slice(0, 12)));
  return (
    <Shell title={t`Maps`} class="maps stack">
      <div class="row wraps">
        <h1 class="grow">{t`Maps`}</h1>
        <Button kind="primary" icon={Pencil} onClick={draw}>{t`Draw a map`}</Button>
      </div>
      <p class="quiet">{t`Grey rock stops life, and violet hills pay whoever holds them. Every seat gets the same tile.`}</p>
      {unsaved.length > 0 && (
        <Section title={t`Not saved yet`}>
          <Cards>
            {unsaved.map((each) => (
              <Unsaved key={each.id} of={each} />
            ))}
          </Cards>
        </Section>
      )}
      <Section title={t`The game's maps`}>
        <MapList of={gameMaps} button={link} />
      </Section>
      <Section title={t`Your maps`}>
        <MapList of={ownMaps} button={link} empty={t`Draw a map, and share it by its link.`} />
      </Section>
    </Shell>
  );
}

function Unsaved({ of: { id, tile, saved } }: { of: Drawing }) {
  const isAsking = useSignal(false);
  const name = tile.title.trim() ? isolate(tile.title) : t`Untitled map`;
  return (
    <>
      <Card terrain={tile} caption={name} href={drawingPath(id)} />
      <Button
        kind="link"
        label={t`Discard ${name}`}
        onClick={() => (isAsking.value = true)}
      >{t`Discard`}</Button>
      {isAsking.value && (
        <Confirm
          title={t`Discard ${name}`}
          yes={t`Discard`}
          action={() => drawing(id).erase()}
          onClose={() => (isAsking.value = false)}
        >
          <p>
            {saved
              ? t`The map stays as you last saved it.`
              : t`It has never been saved, so it will be gone.`}
          </p>
        </Confirm>
      )}
    </>
  );
}

start(<Maps />);
