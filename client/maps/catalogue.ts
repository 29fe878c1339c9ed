// The maps that the visitor can choose from, and the ways into a match on one.

import { createRoom } from "../net/api.ts";
import { fetchOwnMaps, listMaps } from "../net/maps.ts";
import { Remote } from "../net/remote.ts";
import { host } from "../shell/going.ts";
import { playerId } from "../storage/players.ts";
import { asPlayer } from "../visitor/player.ts";

export const gameMaps = new Remote(listMaps);
/** Null if the visitor has no player that the server knows. */
export const ownMaps = new Remote(() => asPlayer(fetchOwnMaps), { key: () => playerId.value });

export const playBots = (map: string) =>
  host(() => createRoom({ mode: "match", map, bots: "level3" }));
export const playFriends = (map: string) =>
  host(() => createRoom({ mode: "match", map, party: true }));
