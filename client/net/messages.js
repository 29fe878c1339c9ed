// The shapes of the server's JSON, as far as the client reads them.

/** @import { Cell } from "../life/shapes.js" */

/**
 * @typedef {object} Stamp
 * @property {string} id
 * @property {string} name
 * @property {string} hint
 * @property {Cell[]} cells
 */

/**
 * @typedef {object} Settings
 * @property {string} id
 * @property {string} mode
 * @property {string} rule
 * @property {number} width
 * @property {number} height
 * @property {number} tick_ms
 * @property {boolean} listed
 */

/**
 * @typedef {object} Seat
 * @property {number} species
 * @property {string} name
 * @property {"player" | "bot" | "empty"} kind
 * @property {boolean} away Its player dropped, and it is held for them.
 * @property {boolean} open A visitor may take it now.
 */

/**
 * @typedef {object} Status
 * @property {string} phase
 * @property {number} generation
 * @property {number} spectators
 * @property {Seat[]} seats
 */

/** @typedef {Settings & {type: "room", stamps: Stamp[]}} RoomMessage */
/** @typedef {Status & {type: "status"}} StatusMessage */
/** @typedef {{type: "ok", id?: number, species?: number, token?: string, placed?: number}} Ok */
/** @typedef {{type: "error", id?: number, code: string, message: string}} Refusal */
/** @typedef {Ok | Refusal} Reply */
/** @typedef {RoomMessage | StatusMessage | Reply} Message */
/** @typedef {{type: string} & Record<string, unknown>} Command */

export {};
