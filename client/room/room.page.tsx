// The page for a room that the server could not find or read. Once it can, it serves the room's own.

import { t } from "@lingui/core/macro";
import { parseRoomAddress } from "../net/addresses.ts";
import { findRoom } from "../net/api.ts";
import { isRefusal } from "../net/http.ts";
import { Remote } from "../net/remote.ts";
import { DeadEnd } from "../shell/shell.tsx";
import { start } from "../shell/start.tsx";
import { keepsTrying } from "../ui/waiting.ts";
import { Unopened } from "./entrance.tsx";

const id = parseRoomAddress(location.href)?.id ?? "-";
const lookup = new Remote(() => findRoom(id).then(() => location.reload()), { everyMs: 3000 });

function Page() {
  const { error } = lookup;
  if (!error) return null;
  if (isRefusal(error, "no_such_room", "not_found", "damaged")) return <Unopened refusal={error} />;
  return <DeadEnd title={t`This room cannot be opened just now`} detail={keepsTrying(error)} />;
}

start(<Page />);
