import type { CensusMessage, StatusMessage } from "./messages.d.ts";

const FIGURES = ["energy", "last_growth", "population", "ground", "score"];

/** The status that a census stands for. */
export function withCensus(last: StatusMessage, census: CensusMessage): StatusMessage {
  const filled = <Row extends object>(rows: Row[], figures: unknown[][]) =>
    rows.map((row, at) => {
      const names = FIGURES.filter((name) => name in row);
      return { ...row, ...Object.fromEntries(names.map((name, n) => [name, figures[at][n]])) };
    });
  const [seats, players] = [filled(last.seats, census.seats), filled(last.players, census.players)];
  return { ...last, ...census, type: "status", seats, players };
}
