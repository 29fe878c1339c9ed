// One map, as its link shows it.

import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { Bot, Pencil, Shapes, Trash2, Users } from "lucide";
import { TILE } from "../life/terrain.ts";
import { drawingPath, mapPath, pageId } from "../net/addresses.ts";
import { createRoom } from "../net/api.ts";
import { isRefusal } from "../net/http.ts";
import { deleteMap, fetchMap } from "../net/maps.ts";
import type { Map as Found } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { ReportButton } from "../report/button.tsx";
import { hillsText } from "../score/scoring.ts";
import { go, host } from "../shell/going.ts";
import { DeadEnd, Shell } from "../shell/shell.tsx";
import { start } from "../shell/start.tsx";
import { allDrawings, drawing, isSaved } from "../storage/maps.ts";
import { playerId } from "../storage/players.ts";
import { newSecret } from "../storage/secrets.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { CopyField } from "../ui/fields.tsx";
import { sharedLink } from "../ui/sharing.tsx";
import { asNewOrKnownPlayer } from "../visitor/player.ts";
import { MAP_WORDS, mapWords } from "../words/maps.ts";
import { explain } from "../words/refusals.ts";
import { ownMaps, playBots, playFriends } from "./catalogue.ts";
import { Repeated } from "./repeated.tsx";
import "./maps.css";

const remote = new Remote(() => fetchMap(pageId()));

function Page() {
  const { value: map, error } = remote;
  if (isRefusal(error, "no_such_map"))
    return (
      <DeadEnd
        title={t`There is no such map`}
        detail={t`The link may be mistyped, or the map may have been deleted or hidden.`}
      >
        <Button href="/maps">{t`All maps`}</Button>
      </DeadEnd>
    );
  if (map) return <Shown map={map} />;
  if (!error) return <Shell layout="stage">{null}</Shell>;
  return (
    <DeadEnd title={t`The map cannot be opened`} detail={explain(error)}>
      <Button onClick={remote.reload}>{t`Try again`}</Button>
    </DeadEnd>
  );
}

function Shown({ map }: { map: Found }) {
  const { id } = map;
  const { title, lesson } = mapWords(id, map);
  const isOwn = Boolean(ownMaps.value?.some((own) => own.id === id));
  const isDeleting = useSignal(false);
  const explore = () =>
    host(() => createRoom({ mode: "sandbox", map: id, width: 2 * TILE, height: 2 * TILE }));
  return (
    <Shell layout="stage" title={title} class="map-page">
      <Repeated of={map} label={t`The map, for four seats`} />
      <div class="map-side stack">
        <h1>{title}</h1>
        <p>
          {MAP_WORDS[id] ? lesson : t`A player drew this map, so a match on it is never rated.`}
        </p>
        <Button
          kind="primary"
          icon={Bot}
          onClick={() => playBots(id)}
        >{t`Play against bots`}</Button>
        <Button icon={Users} onClick={() => playFriends(id)}>{t`Play with friends`}</Button>
        <div class="row wraps">
          <Button class="grow" icon={Pencil} onClick={() => edit(map, isOwn)}>
            {isOwn ? t`Edit` : t`Edit a copy`}
          </Button>
          <Button class="grow" icon={Shapes} onClick={explore}>{t`Open as a sandbox`}</Button>
        </div>
        <CopyField label={t`This map's link`} value={sharedLink(mapPath(id)) ?? ""} />
        {map.hills.length > 0 && <small class="quiet">{hillsText()}</small>}
        {map.rock.join("").includes("1") && (
          <small class="quiet">{t`Nothing lives on the grey rock.`}</small>
        )}
        <div class="row wraps">
          <Button kind="plain" href="/maps">{t`All maps`}</Button>
          {!isOwn && !MAP_WORDS[id] && <ReportButton kind="maps" id={id} />}
          {isOwn && <Button kind="plain" onClick={() => edit(map, false)}>{t`Edit a copy`}</Button>}
          {isOwn && (
            <Button
              kind="plain"
              icon={Trash2}
              onClick={() => (isDeleting.value = true)}
            >{t`Delete`}</Button>
          )}
        </div>
      </div>
      {isDeleting.value && (
        <Confirm
          title={t`Delete this map?`}
          yes={t`Delete`}
          action={() => remove(id)}
          onClose={() => (isDeleting.value = false)}
        >
          <p>{t`Its link will stop working. Rooms and replays keep their own copy.`}</p>
        </Confirm>
      )}
    </Shell>
  );
}

const drawingOf = (map: string) => allDrawings().find(({ saved }) => saved?.map === map);

/** Unsaved changes to one's own map come before the server's version. */
async function edit({ id: map, title, rock, hills }: Found, isOwn: boolean) {
  const earlier = isOwn ? drawingOf(map) : undefined;
  const [id, tile] = [earlier?.id ?? newSecret().slice(0, 12), { title, rock, hills }];
  if (!earlier || isSaved(earlier))
    drawing(id).value = {
      id,
      tile,
      saved: isOwn ? { map, tile } : undefined,
      player: playerId.value ?? null,
    };
  if (!drawing(id).isStored)
    throw new Error(t`This browser will not store the draft. Its storage is full, or turned off.`);
  return go(drawingPath(id));
}

async function remove(map: string) {
  await asNewOrKnownPlayer((author) => deleteMap(author, map));
  const left = drawingOf(map);
  if (left) drawing(left.id).value = isSaved(left) ? null : { ...left, saved: undefined };
  await go("/maps");
}

start(<Page />);
