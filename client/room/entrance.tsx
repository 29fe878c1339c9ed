// What a room's page shows before it has the room, or in its place.

import { t } from "@lingui/core/macro";
import { type FunctionComponent, render } from "preact";
import { useMemo } from "preact/hooks";
import { roomPath } from "../net/addresses.ts";
import { copyRoom, findRoom } from "../net/api.ts";
import { isRefusal } from "../net/http.ts";
import { Remote } from "../net/remote.ts";
import { DeadEnd, Shell } from "../shell/shell.tsx";
import { start } from "../shell/start.tsx";
import { hostKey } from "../storage/rooms.ts";
import { waitForSpace } from "../ui/waiting.ts";
import { explain } from "../words/refusals.ts";
import { Trouble } from "./prompts.tsx";
import type { Room } from "./room.ts";
import "./room.css";

/** The last line of a room's page. `Page` is rendered once the room `isReady`. */
export function enter<Own extends Room>(room: Own, Page: FunctionComponent<{ room: Own }>) {
  function Entrance() {
    if (room.condition === "missing") return <Gone room={room} />;
    if (room.isReady) return <Page room={room} />;
    return (
      <Shell title={room.id} layout="room" class="entrance">
        <h1 class="quiet">{t`Connecting…`}</h1>
        <Trouble room={room} />
      </Shell>
    );
  }
  if (room.way === "copy") return followClassLink(room.id);
  room.seat.open();
  room.feed.stayConnected();
  start(<Entrance />);
}

export function Unopened({ refusal }: { refusal: unknown }) {
  return isRefusal(refusal, "no_such_room") ? (
    <DeadEnd
      title={t`There is no such room`}
      detail={t`The link may be mistyped, or the room may have closed.`}
    />
  ) : (
    <DeadEnd title={t`This room cannot be opened`} detail={explain(refusal)} />
  );
}

/** A socket closes with one code for a room that is gone or damaged. HTTP tells them apart. */
function Gone({ room }: { room: Room }) {
  const { value, error } = useMemo(() => new Remote(() => findRoom(room.id)), [room]);
  if (!value && !error) return null;
  const reason = room.feed.connection.reason.value ?? error ?? { message: "" };
  return <Unopened refusal={isRefusal(error, "no_such_room") ? error : reason} />;
}

/** The copy takes the link's place in the history, so that Back and refresh make no more of them. */
async function followClassLink(id: string) {
  start(
    <Shell title={id} layout="room" class="entrance">
      <h1 class="quiet">{t`Making your copy…`}</h1>
    </Shell>,
  );
  try {
    const copy = await waitForSpace(() => copyRoom(id));
    if (copy) hostKey(copy.id).value = copy.host_token;
    location.replace(copy ? roomPath(copy.id) : "/");
  } catch (error) {
    render(
      <DeadEnd title={t`The room could not be copied`} detail={explain(error)} />,
      document.body,
    );
  }
}
