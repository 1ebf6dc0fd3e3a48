// What tests/bench/crate/src/requests.rs makes.
import { execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { root } from "../../scripts/paths.ts";
import type { Call } from "./tour.ts";

/** Link-time optimisation follows the program's own level, which natively is speed. */
export const NATIVE = [
  "--release",
  "--package=crate-bench",
  "--config=profile.release.package.crate-bench.opt-level=3",
];

export interface Round {
  /** 800 slides. */
  merge: { seed: string; moves: string };
  /** A cleared Turtle. */
  mahjong: { seed: string; moves: string };
  /** The id and the finish of a cleared Turtle that a device began. */
  practice: { id: string; moves: string; practice: object };
  mergeBoard: object;
  deal: object;
  midGame: object;
  costly: object;
  /** A layout of as many tiles as there may be, in tall stacks. */
  places: object[];
}

export type Games = Record<"merge" | "mahjong", { win: string; longest: string }>;

function make<Made>(task: string, input = ""): Made {
  const args = ["run", "--quiet", ...NATIVE, "--", task, String(randomInt(2 ** 32))];
  return JSON.parse(execFileSync("cargo", args, { cwd: root, input, encoding: "utf8", maxBuffer: 1 << 26 }));
}

/** New in every run. */
export const makeRounds = () => make<Round[]>("make-rounds");

/** The 500 boards of a mah file. */
export const makeLayoutList = () => make<object[]>("make-layouts");

/** Ways to play the server's two dailies. */
export async function dailyGames(call: Call): Promise<Games> {
  const seed = async (game: string) => (await call(null, "POST /api/games", { game, mode: "daily" })).seed;
  return make<Games>("make-games", `${await seed("merge")} ${await seed("mahjong")}`);
}
