// The server's JSON. scripts/types writes this file from the server's own types.

export type Command =
  Join | Leave | Rename | Place | Change | Point | Quote | Control | Aim | Mark | React | Resync | Ping;
export type Control =
  | Start
  | Attend
  | Lock
  | Unlock
  | SetTitle
  | Unseat
  | GiveName
  | Stop
  | Step
  | StepBack
  | Jump
  | SetSpeed
  | Clear
  | ShowGlider
  | ShowSoup
  | Reset
  | Undo
  | Redo
  | Rematch
  | OpenLobby
  | Pause
  | Resume
  | End
  | Mute
  | Unmute
  | Configure
  | ChangeTeam
  | Shuffle
  | Gather;
export type JsonFrame = JsonSnapshot | JsonDiff;
export type Message =
  | RoomMessage
  | MatchRoom
  | StatusMessage
  | CensusMessage
  | Ok
  | ErrorReply
  | Unseated
  | Seated
  | Team
  | Reacted
  | Pointer;
export type Reply = Ok | ErrorReply;

export interface AdminSession {
  key: string;
}
export interface Aim {
  id?: number | string | null;
  x: number;
  y: number;
  type: "aim";
}
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}
/**
 * `counted` and `progress` need a key, and `standing` comes with a daily.
 *
 * `revision` is that of a corrected puzzle, as it was judged.
 */
export interface Attempt {
  solved: boolean;
  score: number;
  stars: number;
  cost: number;
  goals: GoalCheck[];
  counted?: boolean;
  progress?: Progress;
  standing?: Standing;
  revision?: number;
}
export interface GoalCheck {
  met: boolean;
  value: number;
}
/**
 * `placements` is their best answer, or their latest while they have not solved it.
 */
export interface Progress {
  tries: number;
  solved: boolean;
  score: number;
  stars: number;
  cost: number;
  placements: PlacedCells[];
  streak?: number;
}
export interface PlacedCells {
  cells: [number, number][];
}
/**
 * A player among one day's. `place` and `best` are null until they have tried.
 */
export interface Standing {
  id: string;
  engine: number;
  players: number;
  place: number | null;
  best: number | null;
  streak: number;
}
export interface Attend {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "attend";
}
/**
 * The daily ones. `keeps` is 0 if the server makes none.
 */
export interface Backups {
  keeps: number;
  count: number;
  latest_at: number | null;
  bytes: number;
  problem: Wording | null;
}
/**
 * `message` is in English. For another language, translate `template` and put in `figures`.
 */
export interface Wording {
  message: string;
  template: string;
  figures: {
    [k: string]: number | string;
  };
}
/**
 * Someone who is in the next match.
 */
export interface BenchStatus {
  player: string;
  name: string;
  away: boolean;
}
export interface BetterMove {
  cells: [number, number][];
  cost: number;
  gain: number;
  area: Area;
  name: string;
}
/**
 * `medals` has the least figure for bronze, silver and gold.
 */
export interface Briefing {
  id: string;
  title: string;
  map: string;
  chapter: string;
  goal: string;
  measure: "ground" | "points" | "hills" | "lead" | "safe";
  seconds: number;
  rival: string | null;
  number: number;
  briefing: string;
  tip: string;
  regions: [number, number, number, number][];
  /**
   * @minItems 3
   * @maxItems 3
   */
  medals: [number, number, number];
  only_stamps: boolean;
  next: string | null;
}
/**
 * For a viewer with `?lean=true`, in place of a status in which only figures have changed.
 *
 * A row has those of `energy`, `last_growth`, `population`, `ground` and `score` that its entry
 * in the last status has, in that order.
 */
export interface CensusMessage {
  type: "census";
  generation: number;
  spectators: number;
  seats: unknown[][];
  players: unknown[][];
  paid?: number[][];
}
/**
 * Edits a stopped sandbox in one go. A cell is x, y, what it holds and what it is to hold.
 */
export interface Change {
  id?: number | string | null;
  type: "change";
  cells: [number, number, number, number][];
  host_token?: string | null;
}
export interface ChangeTeam {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "move";
  species: number;
  player?: string | null;
}
/**
 * What a host may change between matches. What is left out stays as it is.
 */
export interface Changes {
  rule?: ("classic" | "fair" | "predator" | "quadlife") | null;
  map?: string | null;
  rounds?: number | null;
  maps?: string[] | null;
  generations?: number | null;
  tick_ms?: number | null;
  bots?:
    | (
        | "none"
        | "easy"
        | "normal"
        | "hard"
        | "level1"
        | "level2"
        | "level3"
        | "level4"
        | "level5"
        | "level6"
        | "level7"
        | "level8"
      )
    | null;
  species?: (2 | 4 | "auto") | null;
  team_size?: number | null;
}
export interface ClassOutline {
  id: string;
  title: string;
}
/**
 * `name` and `work` are the asker's own, and are null unless they have joined.
 *
 * `listed` says that the teacher gave that name, and `unclaimed` that its code was never used.
 */
export interface ClassPage {
  id: string;
  title: string;
  puzzles: PuzzleOutline[];
  closed: boolean;
  teaching: boolean;
  name: string | null;
  work: {
    [k: string]: Tally;
  } | null;
  listed: boolean;
  unclaimed: boolean;
}
export interface PuzzleOutline {
  id: string;
  chapter: string;
  title: string;
}
/**
 * A player's tries at one puzzle, and the figures of their best.
 */
export interface Tally {
  tries: number;
  solved: boolean;
  score: number;
  stars: number;
  cost: number;
}
export interface Clear {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "clear";
}
export interface Join {
  id?: number | string | null;
  type: "join";
  name?: string | null;
  species?: number | null;
  bot?: boolean;
  token?: string | null;
  host_token?: string | null;
  as_host?: boolean;
  player_key?: string | null;
  rating?: Rating | null;
  public_name?: string | null;
}
/**
 * `value` is whole, so that the changes which a player is shown add up exactly.
 */
export interface Rating {
  value?: number;
  deviation?: number;
}
export interface Leave {
  id?: number | string | null;
  type: "leave";
}
export interface Rename {
  id?: number | string | null;
  type: "rename";
  name: string;
}
export interface Place {
  id?: number | string | null;
  cells: [number, number][];
  type: "place";
  erase?: boolean;
  max_cost?: number | null;
  species?: number | null;
  host_token?: string | null;
}
/**
 * Shows the others in a sandbox where someone points, and what they have selected.
 */
export interface Point {
  id?: number | string | null;
  type: "point";
  at?: [number, number] | null;
  selection?: [number, number, number, number] | null;
  host_token?: string | null;
}
export interface Quote {
  id?: number | string | null;
  cells: [number, number][];
  type: "quote";
}
export interface Start {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "start";
}
export interface Lock {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "lock";
}
export interface Unlock {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "unlock";
}
export interface SetTitle {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "title";
  title: string;
}
export interface Unseat {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  player?: string | null;
  species?: number | null;
  action: "free";
}
export interface GiveName {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  player?: string | null;
  species?: number | null;
  action: "rename";
  name: string;
}
export interface Stop {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "stop";
}
export interface Step {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "step";
  count?: number;
}
export interface StepBack {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "back";
}
export interface Jump {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "jump";
  generation: number;
}
export interface SetSpeed {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "speed";
  tick_ms: number;
}
export interface ShowGlider {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "glider";
}
export interface ShowSoup {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "random";
}
export interface Reset {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "reset";
}
export interface Undo {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "undo";
}
export interface Redo {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "redo";
}
export interface Rematch {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "rematch";
}
export interface OpenLobby {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "lobby";
}
export interface Pause {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "pause";
}
export interface Resume {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "resume";
}
export interface End {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "end";
}
export interface Mute {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "mute";
}
export interface Unmute {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "unmute";
}
export interface Configure {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "configure";
  settings: Changes;
}
export interface Shuffle {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "shuffle";
}
export interface Gather {
  id?: number | string | null;
  type: "control";
  host_token?: string | null;
  action: "gather";
  species?: number | null;
}
export interface Mark {
  id?: number | string | null;
  x: number;
  y: number;
  type: "mark";
}
export interface React {
  id?: number | string | null;
  type: "react";
  reaction: "hello" | "nice" | "wow" | "oops" | "thanks" | "good_game";
}
export interface Resync {
  id?: number | string | null;
  type: "resync";
}
export interface Ping {
  id?: number | string | null;
  type: "ping";
}
/**
 * Of those who have tried the puzzle, how many had solved it, and how many now have.
 */
export interface Correction {
  id: string;
  tried: number;
  solved_before: number;
  solved: number;
}
/**
 * What a bot placed for a player who was gone.
 */
export interface Covered {
  placements: number;
  cost: number;
}
export interface CupRound {
  replay: string;
  map: string;
  title: string;
}
/**
 * `gained` and `place_before` are of the last round, before which a newcomer had no place.
 */
export interface CupRow {
  player: string;
  name: string;
  points: number;
  wins: number;
  place: number;
  gained: number;
  place_before: number | null;
}
/**
 * `round` is the one that is coming, is being played, or whose result stands.
 */
export interface CupStatus {
  round: number;
  rounds: number;
  finished: boolean;
  standings: CupRow[];
  played: CupRound[];
}
export interface Deletion {
  kind: "players" | "rooms" | "puzzles" | "maps";
  id: string;
  name: string;
  until: number;
}
/**
 * The page that a short code stands for.
 */
export interface Destination {
  path: string;
}
export interface Device {
  id: string;
  name: string;
  last_seen: number;
  current: boolean;
}
export interface Energy {
  start: number;
  gain: number;
  max: number;
}
export interface EnergyFigures {
  start: number;
  gain: number;
  max: number;
}
/**
 * A room's name is its id. Only a room that is not damaged has `room`.
 */
export interface Entry {
  kind: "players" | "rooms" | "puzzles" | "maps";
  id: string;
  name: string;
  used_at: number;
  hidden: boolean;
  author: NamedPlayer | null;
  room: RoomGlance | null;
}
export interface NamedPlayer {
  id: string;
  name: string;
}
/**
 * `people` are those who hold its seats, by their ids in the room.
 */
export interface RoomGlance {
  title: string;
  mode: "match" | "sandbox";
  phase: "stopped" | "lobby" | "countdown" | "running" | "finished";
  present: number;
  people: NamedPlayer[];
}
export interface ErrorReply {
  message: string;
  template: string;
  figures: {
    [k: string]: number | string;
  };
  code:
    | "already_seated"
    | "bad_encoding"
    | "bad_message"
    | "bad_pattern"
    | "bad_request"
    | "class_closed"
    | "conflict"
    | "damaged"
    | "forbidden"
    | "method_not_allowed"
    | "name_taken"
    | "no_energy"
    | "no_such_class"
    | "no_such_map"
    | "no_such_mission"
    | "no_such_player"
    | "no_such_pupil"
    | "no_such_puzzle"
    | "no_such_replay"
    | "no_such_room"
    | "not_found"
    | "not_host"
    | "not_seated"
    | "out_of_reach"
    | "over_max_cost"
    | "passphrase_needed"
    | "rate_limited"
    | "room_full"
    | "seat_taken"
    | "server_error"
    | "server_full"
    | "too_large"
    | "unavailable"
    | "unconfirmed"
    | "wrong_phase";
  type: "error";
  id?: number | string;
}
export interface Figures {
  homes: Home[];
  reach: number;
  energy: Energy;
  prices: Prices;
}
export interface Home {
  x: number;
  y: number;
  width: number;
  height: number;
  species: number;
}
export interface Prices {
  minimum: number;
  repeat: number;
  max_growth: number;
  trial_generations: number;
  ground_per_energy: number;
  cells_per_energy: number;
}
/**
 * The id of a room or a replay.
 */
export interface Found {
  id: string;
}
/**
 * Generations during which a seat's energy was at the cap, and how much was lost.
 */
export interface FullSpell {
  start: number;
  end: number;
  lost: number;
}
/**
 * One thing that is measured, of one species or of all (0), in a region or everywhere.
 */
export interface Goal {
  kind: "ground" | "alive" | "reach" | "clear" | "period" | "distance";
  species: number;
  region: Region | null;
  at_least: number | null;
  at_most: number | null;
}
/**
 * It may wrap round the board's edges.
 */
export interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
}
/**
 * It pays its points after each generation, to the one species with the most ground in it.
 */
export interface Hill {
  x: number;
  y: number;
  width: number;
  height: number;
  points: number;
}
/**
 * A match so far. `ground` is sampled each `every` generations.
 */
export interface History {
  every: number;
  ground: [number, number, number, number][];
  scores?: [number, number, number, number][];
  placements: HistoryPlacement[];
}
export interface HistoryPlacement {
  generation: number;
  species: number;
  x: number;
  y: number;
  cells: number;
  cost: number;
}
export interface HostKey {
  host_token: string | null;
}
/**
 * `shift` is how far a spaceship goes in a period. With no `kind`, `reason` says why.
 */
export interface Identified {
  kind: ("still life" | "oscillator" | "spaceship") | null;
  period: number | null;
  shift: [number, number] | null;
  apgcode: string | null;
  name: string | null;
  reason: Wording | null;
}
export interface JsonDiff {
  type: "diff";
  seq: number;
  generation: number;
  cells: [number, number, number][];
}
export interface JsonSnapshot {
  type: "snapshot";
  seq: number;
  generation: number;
  width: number;
  height: number;
  cells: [number, number, number][];
  ground: string[];
}
/**
 * The days without use after which things are deleted. Null is never.
 */
export interface Keeping {
  empty_days: number;
  room_days: number | null;
  player_days: number | null;
  undo_days: number;
  backups: number;
}
export interface Leader {
  id: string;
  name: string;
  rating: number;
  provisional: boolean;
  rated_matches: number;
}
/**
 * Each list has the best first. Both are empty unless it is `shown`.
 */
export interface Leaderboard {
  people: Leader[];
  programs: Leader[];
  shown: boolean;
}
/**
 * `shift` and `gain` are the distance and the cells of one period.
 */
export interface LibraryEntry {
  price?: number;
  growth?: number;
  id: string;
  name: string;
  group: string;
  description: string;
  cells: [number, number][];
  aliases?: string[];
  discoverer?: string;
  period?: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  shift?: [number, number];
  gain?: number;
  lifespan?: number;
  vanishes?: boolean;
}
export interface Map {
  id: string;
  title: string;
  lesson?: string;
  in_play: boolean;
  rock: string[];
  hills: Hill[];
}
/**
 * Only the game's own maps have a `lesson`, and only those `in_play` are ever rated.
 */
export interface MapOutline {
  id: string;
  title: string;
  lesson?: string;
  in_play: boolean;
}
/**
 * The `room` message of a match. `series` is the score as this match began.
 */
export interface MatchRoom {
  mode: "match" | "sandbox";
  title: string;
  rule: "classic" | "fair" | "predator" | "quadlife";
  rulestring: string;
  width: number;
  height: number;
  tick_ms: number;
  generations: number;
  bots: string;
  seed: number;
  listed: boolean;
  species: 2 | 4;
  team_size: number;
  party: boolean;
  map: string;
  rounds: number;
  maps: string[];
  terrain?: Terrain;
  type: "room";
  protocol: number;
  id: string;
  stamps: Stamp[];
  golly_rule: string;
  homes: Home[];
  reach: number;
  energy: EnergyFigures;
  prices: PriceFigures;
  kind: "private" | "public" | "lesson" | "showcase" | "mission";
  retry?: boolean;
  origin?: Origin;
  series: SeriesRow[];
  mission?: Briefing;
}
/**
 * The tile repeats from the board's (0, 0), and a hill may run over its edge.
 */
export interface Terrain {
  title: string;
  rock: string[];
  hills?: Hill[];
}
export interface Stamp {
  price?: number;
  growth?: number;
  id: string;
  name: string;
  hint: string;
  cells: [number, number][];
}
export interface PriceFigures {
  minimum: number;
  repeat: number;
  max_growth: number;
  trial_generations: number;
  ground_per_energy: number;
  cells_per_energy: number;
}
/**
 * The moment of a replay that a retry goes on from.
 */
export interface Origin {
  replay: string;
  generation: number;
}
/**
 * One player's score over a room's matches.
 */
export interface SeriesRow {
  player: string;
  name: string;
  played: number;
  wins: number;
}
export interface RoomMessage {
  mode: "match" | "sandbox";
  title: string;
  rule: "classic" | "fair" | "predator" | "quadlife";
  rulestring: string;
  width: number;
  height: number;
  tick_ms: number;
  generations: number;
  bots: string;
  seed: number;
  listed: boolean;
  species: 2 | 4;
  team_size: number;
  party: boolean;
  map: string;
  rounds: number;
  maps: string[];
  terrain?: Terrain;
  type: "room";
  protocol: number;
  id: string;
  stamps: Stamp[];
  golly_rule: string;
}
export interface StatusMessage {
  phase: "stopped" | "lobby" | "countdown" | "running" | "finished";
  generation: number;
  spectators: number;
  locked: boolean;
  paused: boolean;
  seats: SpeciesStatus[];
  players: SeatStatus[];
  paid?: number[][];
  outage?: Refused;
  paused_by_host?: boolean;
  ended_by_host?: boolean;
  cup?: CupStatus;
  countdown?: number;
  waiting?: boolean;
  muted?: boolean;
  host?: string;
  host_gone?: boolean;
  undecided?: number[];
  bench?: BenchStatus[];
  wishes?: Wishes;
  series?: SeriesRow[];
  rated?: boolean;
  suits?: number;
  mission?: MissionProgress;
  winners?: number[];
  replay?: string;
  result?: ResultRow[];
  undo?: number;
  redo?: number;
  replaced?: Replaced;
  type: "status";
}
/**
 * One species, and its first seat that someone holds.
 */
export interface SpeciesStatus {
  species: number;
  name: string;
  kind: "player" | "bot" | "empty";
  level?: string;
  energy: number;
  last_growth: number | null;
  population: number;
  ground: number;
  score?: number;
  held: boolean;
  away: boolean;
  open: boolean;
}
export interface SeatStatus {
  species: number;
  name: string;
  kind: "player" | "bot" | "empty";
  level?: string;
  energy: number;
  last_growth?: number | null;
  player?: string;
  away?: boolean;
  idle?: boolean;
}
export interface Refused {
  message: string;
  template: string;
  figures: {
    [k: string]: number | string;
  };
  code:
    | "already_seated"
    | "bad_encoding"
    | "bad_message"
    | "bad_pattern"
    | "bad_request"
    | "class_closed"
    | "conflict"
    | "damaged"
    | "forbidden"
    | "method_not_allowed"
    | "name_taken"
    | "no_energy"
    | "no_such_class"
    | "no_such_map"
    | "no_such_mission"
    | "no_such_player"
    | "no_such_pupil"
    | "no_such_puzzle"
    | "no_such_replay"
    | "no_such_room"
    | "not_found"
    | "not_host"
    | "not_seated"
    | "out_of_reach"
    | "over_max_cost"
    | "passphrase_needed"
    | "rate_limited"
    | "room_full"
    | "seat_taken"
    | "server_error"
    | "server_full"
    | "too_large"
    | "unavailable"
    | "unconfirmed"
    | "wrong_phase";
}
/**
 * What a party's host has asked for: a count of species, and the least size of a team.
 */
export interface Wishes {
  species: 2 | 4 | "auto";
  team_size: number;
}
/**
 * `medal` is what `figure` is worth, from 0 to 3. `reasons` explain a result below gold.
 */
export interface MissionProgress {
  figure: number;
  medal: number;
  reasons?: Wording[];
}
/**
 * One player's or bot's part in a finished match. A room's own bot has no `player`.
 */
export interface ResultRow {
  name: string;
  kind: "player" | "bot";
  level: string | null;
  species: number;
  seat: number;
  place: number;
  ground: number;
  score: number;
  placements: number;
  spent: number;
  player: string | null;
  held: [number, number][];
  left: boolean;
  stood: number | null;
  rating: number | null;
  rating_change: number | null;
  provisional: boolean;
}
/**
 * What last replaced a sandbox's board, and the `seq` of its snapshot.
 *
 * `board` is the number of the board that it put up, which stays the same through undo and redo.
 */
export interface Replaced {
  action: "clear" | "glider" | "random" | "reset" | "load" | "jump" | "undo" | "redo";
  seq: number;
  board?: number;
}
export interface Ok {
  price?: number;
  growth?: number;
  species?: number;
  token?: string;
  player?: string;
  seat?: number | null;
  home?: Area;
  covered?: Covered;
  rated?: boolean;
  placed?: number;
  cost?: number;
  energy?: number;
  last_growth?: number | null;
  type: "ok";
  id?: number | string;
}
export interface Unseated {
  type: "unseated";
}
/**
 * The lobby has given this connection another seat, or has moved its home.
 */
export interface Seated {
  type: "seated";
  species: number;
  seat: number;
  home: Area;
}
/**
 * What a team's members have just done, each as `[seat, x, y]`.
 */
export interface Team {
  type: "team";
  aims?: [number, number, number][];
  marks?: [number, number, number][];
  placed?: [number, number, number][];
}
export interface Reacted {
  type: "reaction";
  name: string;
  species: number;
  seat: number | null;
  reaction: "hello" | "nice" | "wow" | "oops" | "thanks" | "good_game";
}
/**
 * Where someone in a sandbox points, and their selection. A host with no seat has no name.
 */
export interface Pointer {
  type: "pointer";
  player: string;
  name: string;
  species: number;
  at: [number, number] | null;
  selection: [number, number, number, number] | null;
}
/**
 * `rival` is the level of the strongest bot that it is against, if any thinks for itself.
 */
export interface MissionOutline {
  id: string;
  title: string;
  map: string;
  chapter: string;
  goal: string;
  measure: "ground" | "points" | "hills" | "lead" | "safe";
  seconds: number;
  rival: string | null;
}
/**
 * A mission's new room, and the token of its one seat.
 */
export interface MissionRoom {
  id: string;
  token: string;
}
/**
 * A list's names: those that are new, and those that the class had. `skipped` are its lines
 * that were not read as names.
 */
export interface NameList {
  added: string[];
  known: string[];
  skipped: string[];
}
export interface Network {
  origins: string[];
  public_url?: string;
}
/**
 * `recovery_code` takes the place of the one that was used. It is null after a link.
 */
export interface NewDevice {
  id: string;
  name: string;
  key: string;
  recovery_code: string | null;
}
/**
 * The key is given this once. The server keeps only its digest.
 */
export interface NewPlayer {
  id: string;
  name: string;
  key: string;
}
export interface NewRoom {
  mode: "match" | "sandbox";
  title: string;
  rule: "classic" | "fair" | "predator" | "quadlife";
  rulestring: string;
  width: number;
  height: number;
  tick_ms: number;
  generations: number;
  bots: string;
  seed: number;
  listed: boolean;
  species: 2 | 4;
  team_size: number;
  party: boolean;
  map: string;
  rounds: number;
  maps: string[];
  id: string;
  host_token: string;
}
/**
 * Of the node that answers, in default matches. A null capacity is no limit.
 */
export interface NodeLoad {
  load: number;
  capacity: number | null;
  viewers: number;
}
/**
 * `reports` has the most reported of the `reported`, and `deletions` the latest.
 */
export interface Overview {
  node: NodeLoad;
  nodes: number;
  rooms_running: number;
  storage: Storage;
  backups: Backups;
  undo_days: number;
  reported: number;
  reports: Report[];
  deletions: Deletion[];
}
/**
 * Only a data folder knows its `free_bytes`.
 */
export interface Storage {
  bytes: number;
  free_bytes: number | null;
  counts: {
    [k: string]: number;
  };
}
/**
 * `shown` is the name, the title or a room's names, as they were first reported.
 */
export interface Report {
  entry: Entry;
  count: number;
  shown: string;
  notes: string[];
}
export interface Pattern {
  name: string;
  rule: ("classic" | "fair" | "predator" | "quadlife") | null;
  rulestring: string | null;
  torus: [number, number] | null;
  width: number;
  height: number;
  note: string | null;
  notes: Wording[];
  cells: [number, number, number][];
}
/**
 * `rule` is set when the file names one of the four-species rules, and `rulestring` when it
 * names any. `notes` are what to know about the file, and `note` is their messages as one text.
 */
export interface PatternOutline {
  name: string;
  rule: ("classic" | "fair" | "predator" | "quadlife") | null;
  rulestring: string | null;
  torus: [number, number] | null;
  width: number;
  height: number;
  note: string | null;
  notes: Wording[];
}
/**
 * One player's part in a finished match. `replay` is null once the replay has been deleted.
 */
export interface PlayedMatch {
  replay: string | null;
  room: string;
  finished_at: number;
  kind: "private" | "public" | "lesson" | "showcase" | "mission";
  name: string;
  species: number;
  place: number;
  ground: number;
  area: number;
  placements: number;
  left: boolean;
  rating_change: number | null;
}
/**
 * `path` has the puzzles that they have tried. The rest is what they have made.
 */
export interface PlayerPuzzles {
  path: {
    [k: string]: Tally;
  };
  puzzles: PuzzleOutline[];
  classes: ClassOutline[];
}
/**
 * A room that a player hosts, or holds a seat in.
 */
export interface PlayerRoom {
  mode: "match" | "sandbox";
  title: string;
  rule: "classic" | "fair" | "predator" | "quadlife";
  rulestring: string;
  width: number;
  height: number;
  tick_ms: number;
  generations: number;
  bots: string;
  seed: number;
  listed: boolean;
  species: 2 | 4;
  team_size: number;
  party: boolean;
  map: string;
  rounds: number;
  maps: string[];
  phase: "stopped" | "lobby" | "countdown" | "running" | "finished";
  generation: number;
  spectators: number;
  locked: boolean;
  paused: boolean;
  seats: SpeciesStatus[];
  players: SeatStatus[];
  paid?: number[][];
  outage?: Refused;
  paused_by_host?: boolean;
  ended_by_host?: boolean;
  cup?: CupStatus;
  countdown?: number;
  waiting?: boolean;
  muted?: boolean;
  host?: string;
  host_gone?: boolean;
  undecided?: number[];
  bench?: BenchStatus[];
  wishes?: Wishes;
  series?: SeriesRow[];
  rated?: boolean;
  suits?: number;
  mission?: MissionProgress;
  winners?: number[];
  replay?: string;
  result?: ResultRow[];
  undo?: number;
  redo?: number;
  replaced?: Replaced;
  id: string;
  host_token: string | null;
  seated: boolean;
}
/**
 * `matches` has the latest first, and only the public ones unless the key was given.
 */
export interface Profile {
  id: string;
  name: string;
  rating: number | null;
  provisional: boolean;
  rated_matches: number;
  best_level: number | null;
  matches: PlayedMatch[];
}
/**
 * `player` is the id of the player who joined as them, or else the same as `id`.
 */
export interface Pupil {
  id: string;
  player: string;
  name: string;
  number: number;
  code: string;
  work: {
    [k: string]: Tally;
  };
}
/**
 * The puzzle that a pupil last had open, with their answer as it stood.
 */
export interface PupilBoard {
  pupil: string;
  puzzle: string;
  placements: PlacedCells[];
  seen_at: number;
  stuck: boolean;
}
/**
 * All that a player is sent. `stars` has the most that may be spent for three, and for two.
 *
 * A daily has `engine` instead: the most ground that the server's own search won.
 * `revision` counts the corrections that changed more than its words.
 */
export interface Puzzle {
  title: string;
  text: string;
  hint: string;
  rule: "classic" | "fair" | "predator" | "quadlife";
  width: number;
  height: number;
  species: number;
  cells: [number, number, number][];
  ground: string[];
  area: Region[];
  draw: boolean;
  stamps: PuzzleStamp[];
  budget: number;
  generations: number;
  goals: Goal[];
  id: string;
  chapter: string;
  stars: [number, number] | null;
  engine: number | null;
  revision?: number;
}
/**
 * A shape that may be placed up to `count` times, turned and flipped at will.
 */
export interface PuzzleStamp {
  name: string;
  cells: [number, number][];
  count: number;
}
/**
 * When the player's recovery code was made, and whether they have work to lose.
 */
export interface Recovery {
  made_at: number | null;
  has_work: boolean;
}
/**
 * A class's pupils. `count` is of them all, and `since` asks for only what changes next.
 */
export interface Register {
  pupils: Pupil[];
  boards: PupilBoard[];
  count: number;
  since: number;
  now: number;
}
export interface Replay {
  format: number;
  finished_at: number;
  settings: ReplaySettings;
  figures: Figures;
  seats: ReplaySeat[];
  result: ReplayRow[];
  placements: ReplayPlacement[];
  homes: Home[];
  winners: number[];
  every: number;
  ground: [number, number, number, number][];
  scores: [number, number, number, number][];
}
/**
 * Those of a match that was played, perhaps on a server that knows more settings.
 */
export interface ReplaySettings {
  mode: "match" | "sandbox";
  rule: "classic" | "fair" | "predator" | "quadlife";
  rulestring: string;
  width: number;
  height: number;
  tick_ms: number;
  generations: number;
  bots: string;
  seed: number;
  listed: boolean;
  species: 2 | 4;
  team_size: number;
  party: boolean;
  map: string;
  rounds: number;
  maps: string[];
  terrain: Terrain | null;
}
/**
 * Whoever had a species at the end.
 */
export interface ReplaySeat {
  species: number;
  name: string | "";
  kind: "player" | "bot" | "empty";
}
/**
 * A row of the result, as a finished `status` has it.
 */
export interface ReplayRow {
  name: string;
  kind: "player" | "bot";
  level: string | null;
  species: number;
  seat: number;
  place: number;
  ground: number;
  score: number;
  placements: number;
  spent: number;
  player: string | null;
  held: [number, number][];
  left: boolean;
  stood: number | null;
  rating: number | null;
  rating_change: number | null;
  provisional: boolean;
}
/**
 * `by` is its maker's index in the result.
 */
export interface ReplayPlacement {
  generation: number;
  species: number;
  cost: number;
  by: number;
  cells: [number, number][];
}
/**
 * A new match, and the token of the seat that is held in it.
 */
export interface Retry {
  mode: "match" | "sandbox";
  title: string;
  rule: "classic" | "fair" | "predator" | "quadlife";
  rulestring: string;
  width: number;
  height: number;
  tick_ms: number;
  generations: number;
  bots: string;
  seed: number;
  listed: boolean;
  species: 2 | 4;
  team_size: number;
  party: boolean;
  map: string;
  rounds: number;
  maps: string[];
  id: string;
  host_token: string;
  token: string;
  seat: number;
  seat_species: number;
}
/**
 * `best` and `wasted` are indices into `placements`.
 */
export interface Review {
  row: number;
  horizon: number;
  placements: ReviewedPlacement[];
  omitted: number;
  best: number | null;
  wasted: number | null;
  energy_lost: number;
  full: FullSpell[];
}
/**
 * `index` is its place in the replay's placements.
 */
export interface ReviewedPlacement {
  cells: [number, number][];
  cost: number;
  gain: number;
  area: Area;
  index: number;
  generation: number;
  horizon: number;
  better: BetterMove | null;
}
/**
 * A room as the HTTP routes describe it.
 */
export interface RoomSummary {
  mode: "match" | "sandbox";
  title: string;
  rule: "classic" | "fair" | "predator" | "quadlife";
  rulestring: string;
  width: number;
  height: number;
  tick_ms: number;
  generations: number;
  bots: string;
  seed: number;
  listed: boolean;
  species: 2 | 4;
  team_size: number;
  party: boolean;
  map: string;
  rounds: number;
  maps: string[];
  phase: "stopped" | "lobby" | "countdown" | "running" | "finished";
  generation: number;
  spectators: number;
  locked: boolean;
  paused: boolean;
  seats: SpeciesStatus[];
  players: SeatStatus[];
  paid?: number[][];
  outage?: Refused;
  paused_by_host?: boolean;
  ended_by_host?: boolean;
  cup?: CupStatus;
  countdown?: number;
  waiting?: boolean;
  muted?: boolean;
  host?: string;
  host_gone?: boolean;
  undecided?: number[];
  bench?: BenchStatus[];
  wishes?: Wishes;
  series?: SeriesRow[];
  rated?: boolean;
  suits?: number;
  mission?: MissionProgress;
  winners?: number[];
  replay?: string;
  result?: ResultRow[];
  undo?: number;
  redo?: number;
  replaced?: Replaced;
  id: string;
}
export interface Settings {
  mode: "match" | "sandbox";
  title: string;
  rule: "classic" | "fair" | "predator" | "quadlife";
  rulestring: string;
  width: number;
  height: number;
  tick_ms: number;
  generations: number;
  bots: string;
  seed: number;
  listed: boolean;
  species: 2 | 4;
  team_size: number;
  party: boolean;
  map: string;
  rounds: number;
  maps: string[];
}
/**
 * It works for so many seconds from now.
 */
export interface ShortCode {
  code: string;
  seconds: number;
}
/**
 * A pupil's keys. `drop_key` only hands work in. `code` is for one who did not type it.
 */
export interface Sitting {
  class_id: string;
  pupil: string;
  name: string;
  key: string;
  drop_key: string;
  code?: string;
}
export interface Status {
  phase: "stopped" | "lobby" | "countdown" | "running" | "finished";
  generation: number;
  spectators: number;
  locked: boolean;
  paused: boolean;
  seats: SpeciesStatus[];
  players: SeatStatus[];
  paid?: number[][];
  outage?: Refused;
  paused_by_host?: boolean;
  ended_by_host?: boolean;
  cup?: CupStatus;
  countdown?: number;
  waiting?: boolean;
  muted?: boolean;
  host?: string;
  host_gone?: boolean;
  undecided?: number[];
  bench?: BenchStatus[];
  wishes?: Wishes;
  series?: SeriesRow[];
  rated?: boolean;
  suits?: number;
  mission?: MissionProgress;
  winners?: number[];
  replay?: string;
  result?: ResultRow[];
  undo?: number;
  redo?: number;
  replaced?: Replaced;
}
/**
 * A shape's price in a match, and the growth charge by which a repeat is told.
 */
export interface Tag {
  price?: number;
  growth?: number;
}
export interface Ticket {
  token: string;
}
