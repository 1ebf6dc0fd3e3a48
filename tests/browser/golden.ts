// The games that the rules crate pins.
import { readFileSync } from "node:fs";

export const goldenGames = readFileSync(new URL("../../shared/tests/rules/golden.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => {
    const [game, , seed, moves, outcome, board] = line.split("\t");
    return { game, seed, moves, outcome, board };
  });

/** One that ends this way with no undo, hint or shuffle. */
export const golden = (game: string, outcome: string) =>
  goldenGames.filter((row) => row.game === game && row.outcome === outcome && !/[SZH]/.test(row.moves))[0];
