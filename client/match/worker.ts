import { runTrials } from "./trials.ts";

addEventListener("message", ({ data }) => {
  const trials = runTrials(data);
  postMessage(trials, { transfer: [trials.odds.buffer] });
});
