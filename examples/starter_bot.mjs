// Drops an R-pentomino on ground that it can reach and does not hold.
//     multilife tournament examples/starter_bot.mjs --bots easy

import { createInterface } from "node:readline";

/**
 * @typedef {object} Turn The parts that this bot reads. docs/bots.md lists them all.
 * @property {number} species
 * @property {number} energy
 * @property {number} random
 * @property {Record<string, number>} prices
 * @property {Record<string, number[][]>} stamps
 * @property {string[]} ground
 * @property {string[]} reach
 */

/** @param {Turn} turn */
function play({ species, energy, random, prices, stamps, ground, reach }) {
  if (energy < prices["r-pentomino"]) return [];
  const [width, height] = [reach[0].length, reach.length];
  const shots = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (reach[y][x] === "0" || Number(ground[y][x]) === species) continue;
      const cells = stamps["r-pentomino"].map(([dx, dy]) => [(x + dx) % width, (y + dy) % height]);
      if (cells.every(([column, row]) => reach[row][column] === "1")) shots.push(cells);
    }
  }
  return shots[random % shots.length] ?? [];
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify({ cells: play(JSON.parse(line)) }));
}
