// The shapes of the server's JSON, as far as the client reads them.

/** @import { Cell } from "../life/shapes.js" */

/**
 * @typedef {object} Stamp
 * @property {string} id
 * @property {string} name
 * @property {string} hint
 * @property {Cell[]} cells
 * @property {number} [price] In a match.
 * @property {number} [growth] The part of the price that is for how much it would grow.
 */

/** @typedef {Pick<Stamp, "price" | "growth">} Tag */

/**
 * A file, as the server read it.
 * @typedef {object} Pattern
 * @property {string} name
 * @property {string | null} rule Set when the file names one of the four-species rules.
 * @property {number} width
 * @property {number} height
 * @property {[x: number, y: number, state: number][]} cells
 */

/**
 * One of the library's patterns.
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} group
 * @property {string} description
 * @property {Cell[]} cells
 * @property {string} [discoverer]
 * @property {number} [period]
 * @property {Cell} [shift] How far it moves in a period.
 * @property {number} [gain] How many cells it gains in a period.
 * @property {number} [lifespan] The generation at which it settles or vanishes.
 * @property {boolean} [vanishes]
 * @property {Tag} [tag] In a match.
 */

/**
 * @typedef {object} Settings
 * @property {string} id
 * @property {string} mode
 * @property {string} rule
 * @property {number} width
 * @property {number} height
 * @property {number} tick_ms
 * @property {number} generations A match's length.
 * @property {string} bots
 * @property {boolean} listed
 */

/** @typedef {{species: number, x: number, y: number, width: number, height: number}} Home */

/**
 * What a match adds to its `room`.
 * @typedef {object} Figures
 * @property {"private" | "public" | "lesson" | "showcase"} kind
 * @property {Home[]} homes
 * @property {number} reach
 * @property {{start: number, gain: number, max: number}} energy
 * @property {{minimum: number, repeat: number}} prices
 */

/**
 * @typedef {object} History
 * @property {number} every Generations between samples.
 * @property {number[][]} ground Each sample's ground, species 1 first.
 * @property {{generation: number, species: number, cost: number}[]} placements
 */

/** @typedef {{generation: number, species: number, cost: number, cells: Cell[]}} Placement */

/**
 * A finished match.
 * @typedef {object} Replay
 * @property {number} finished_at Seconds since 1970.
 * @property {Omit<Settings, "id">} settings
 * @property {Pick<Seat, "species" | "name" | "kind">[]} seats
 * @property {Placement[]} placements
 * @property {Home[]} homes
 * @property {number[]} winners
 * @property {History["every"]} every
 * @property {History["ground"]} ground
 */

/**
 * @typedef {object} Seat
 * @property {number} species
 * @property {string} name
 * @property {"player" | "bot" | "empty"} kind
 * @property {number} energy At the status's generation.
 * @property {number | null} last_growth The growth charge of the last shape that it paid for.
 * @property {boolean} held A person or their program has its token. The room's own bots have none.
 * @property {boolean} away Its player dropped, and it is held for them.
 * @property {boolean} open A visitor may take it now.
 */

/**
 * @typedef {object} Status
 * @property {string} phase
 * @property {number} generation
 * @property {number} spectators
 * @property {Seat[]} seats
 * @property {number} [countdown]
 * @property {boolean} [waiting] A lesson's clock stands until the first placement.
 * @property {boolean} locked The host lets nobody new take a seat.
 * @property {boolean} paused The server cannot run the room just now.
 * @property {number[]} [winners]
 * @property {string | null} [replay] A finished match's.
 */

/** @typedef {Settings & {type: "room", stamps: Stamp[], golly_rule: string}} RoomMessage */
/** @typedef {RoomMessage & Figures} MatchRoom */
/** @typedef {Status & {type: "status"}} StatusMessage */
/** @typedef {Tag & {placed?: number, cost?: number, energy?: number, last_growth?: number}} Bill */
/** @typedef {Bill & {type: "ok", id?: number, species?: number, token?: string}} Ok */
/** @typedef {{type: "error", id?: number, code: string, message: string}} Refusal */
/** @typedef {Ok | Refusal} Reply */
/** @typedef {RoomMessage | StatusMessage | Reply | {type: "unseated"}} Message */
/** @typedef {{type: string} & Record<string, unknown>} Command */

export {};
