import { runTrials } from "./trial.js";

addEventListener("message", ({ data }) => {
  const outcome = runTrials(data);
  postMessage(outcome, { transfer: [outcome.odds.buffer] });
});
