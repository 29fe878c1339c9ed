import { renewRoomCode } from "../net/api.ts";
import { Name } from "../ui/marks.tsx";
import { ShortCode, sharedLink, useShortCode } from "../ui/sharing.tsx";
import { Trans } from "../words/trans.ts";
import type { Room } from "./room.ts";

/** The room's code, and where to enter it. A watch-only page may be on a stream, and has none. */
export function WayIn({ room }: { room: Room }) {
  return room.way === "watch" ? null : <Code id={room.id} />;
}

function Code({ id }: { id: string }) {
  const code = useShortCode(() => renewRoomCode(id));
  const site = new URL(sharedLink("") ?? location.origin).host;
  return (
    <p class="way-in">
      <Trans>
        Join at <Name of={site} /> with <ShortCode code={code} />
      </Trans>
    </p>
  );
}
