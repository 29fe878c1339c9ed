import { fetchRecovery } from "../net/devices.ts";
import { Remote } from "../net/remote.ts";
import { playerId } from "../storage/players.ts";
import { asPlayer } from "./player.ts";

export const recovery = new Remote(() => asPlayer(fetchRecovery), { key: () => playerId.value });
