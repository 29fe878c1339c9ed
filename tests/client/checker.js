// The browser's checker, for tests/puzzles. Each line in is a list of puzzles, with an answer each.
// Each line out has a refusal's code, or else the verdict and the reasons, for every one of them.

import { createInterface } from "node:readline";
import { createServer } from "vite";

const vite = await createServer({
  configFile: "vitest.config.ts",
  logLevel: "error",
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
const load = (name) => vite.ssrLoadModule(`/client/puzzle/${name}.ts`);
const [{ refusalOf }, { Run }, { missesOf }, { missText }] = await Promise.all(
  ["pieces", "run", "misses", "miss-words"].map(load),
);

function judge({ puzzle, answer }) {
  const refusal = refusalOf(puzzle, answer);
  if (refusal) return { verdict: refusal };
  const run = new Run(puzzle, answer);
  const reasons = puzzle.goals.map((goal, index) =>
    missesOf(run, index).map((miss) => ({ ...miss, text: missText(puzzle, goal, miss) })),
  );
  return { verdict: run.verdict, reasons };
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(JSON.parse(line).map(judge)));
}
await vite.close();
