// One player's tour of every endpoint, on small inputs and on the largest that each allows.
import assert from "node:assert/strict";
import type { Games, Round } from "./inputs.ts";
import type { Reply } from "./worker.ts";

/** Makes a call. One with a `name` is timed under it. */
export type Call = (name: string | null, route: string, body?: object, token?: string) => Promise<Reply["json"]>;

export const RATIO_TARGETS: [RegExp, number][] = [
  [/^verify, merge, 800/, 1.3],
  [/^finish, .* daily win/, 2.5],
  [/^analyze-(merge|board, Turtle)/, 2],
];

/** These spend their time in Argon2, in a Durable Object, which the 10 ms of a request do not cover. */
export const HASHING = /^(register|new recovery|login|password|recover|delete)/;

const PASSWORD = "p".repeat(128);

async function playRanked(call: Call, games: Games): Promise<string> {
  let id = "";
  for (const game of ["merge", "mahjong"] as const) {
    const { win, longest } = games[game];
    ({ id } = await call(`start, ${game} daily`, "POST /api/games", { game, mode: "daily" }));
    await call(`save, ${game}, a whole game`, `PUT /api/games/${id}/moves`, { moves: win });
    const result = await call(`finish, ${game} daily win`, `POST /api/games/${id}/finish`, { moves: win });
    assert(result.outcome === "won" && result.ranked, `The ${game} daily did not rank.`);

    const size = game === "merge" ? "10,000 slides" : "1,000 moves with 20 shuffles";
    const again = await call(null, "POST /api/games", { game, mode: "daily" });
    await call(`save, ${game}, ${size}`, `PUT /api/games/${again.id}/moves`, { moves: longest });
    await call(`finish, ${game}, ${size}`, `POST /api/games/${again.id}/finish`, { moves: longest });
    await call(`read a game, ${game}, ${size}`, `GET /api/games/${again.id}`);
    await call(`verify, ${game}, ${size}`, "POST /api/verify", { game, seed: again.seed, moves: longest });
    if (game === "merge") {
      await call("verify, merge, 5,000 slides", "POST /api/verify", { ...again, moves: longest.slice(0, 5000) });
    }
  }
  return id;
}

async function askStateless(call: Call, round: Round): Promise<void> {
  const { merge, mahjong } = round;
  await call("verify, merge, 60 slides", "POST /api/verify", {
    game: "merge",
    ...merge,
    moves: merge.moves.slice(0, 60),
  });
  await call("verify, merge, 800 slides", "POST /api/verify", { game: "merge", ...merge });
  await call("verify, mahjong, a cleared Turtle", "POST /api/verify", { game: "mahjong", ...mahjong });
  const padded = { game: "merge", ...merge, moves: merge.moves.padEnd(255_000) };
  await call("verify, a body of 255 KB", "POST /api/verify", padded);
  await call("analyze-merge", "POST /api/analyze-merge", round.mergeBoard);
  await call("analyze-board, Turtle deal", "POST /api/analyze-board", round.deal);
  await call("analyze-board, Turtle mid-game", "POST /api/analyze-board", round.midGame);
  await call("analyze-board, costly 288 tiles", "POST /api/analyze-board", round.costly);
  await call("layouts", "GET /api/layouts");
  await call("openapi.json", "GET /api/openapi.json");
}

async function playOwnLayout(call: Call, { places }: Round): Promise<void> {
  const { id: layout } = await call("make a layout's code, 288 tiles", "POST /api/layouts", { places });
  await call("read a layout's code, 288 tiles", `GET /api/layouts/${layout}`);
  const start = { game: "mahjong", mode: "practice", layout, difficulty: "hard" };
  const { seed } = await call("start, a code of 288 tiles, hard", "POST /api/games", start);
  const moves = "S ".repeat(20);
  await call("verify, a code of 288 tiles, 20 shuffles", "POST /api/verify", { game: "mahjong", layout, seed, moves });
}

async function joinCircle(call: Call, guest: string): Promise<void> {
  const { id, invite } = await call("make a circle", "POST /api/circles", { title: "Club", name: "Owner" });
  await call("join a circle", "POST /api/circles/join", { invite, name: "Guest" }, guest);
  await call("a circle's results", `GET /api/circles/${id}/results?type=merge-daily`);
}

async function endAccount(call: Call, email: string, guest: string): Promise<void> {
  const { recovery_code } = await call("new recovery code", "POST /api/auth/recovery-code", { password: PASSWORD });
  await call("logout", "POST /api/auth/logout", {});
  const login = await call("login, taking in a guest", "POST /api/auth/login", { email, password: PASSWORD }, guest);
  await call("password change", "POST /api/auth/password", { current: PASSWORD, password: PASSWORD }, login.token);
  const { token } = await call("recover", "POST /api/auth/recover", { email, recovery_code, password: PASSWORD }, "");
  await call("delete an account", "DELETE /api/me", { password: PASSWORD }, token);
}

export async function tour(anyone: Call, index: number, round: Round, games: Games): Promise<void> {
  const email = `player${index}@example.com`;
  const account = { email, password: PASSWORD, name: `Player ${index}` };
  const { token } = await anyone("register", "POST /api/auth/register", account);
  const call: Call = (name, route, body, session = token) => anyone(name, route, body, session);

  await anyone("today, without a session", "GET /api/today");
  const guest = await anyone("start, merge daily, as a new guest", "POST /api/games", { game: "merge", mode: "daily" });
  await anyone(null, `POST /api/games/${guest.id}/finish`, { moves: games.merge.win }, guest.token);
  const { id: practiceId, ...practice } = round.practice;
  await call("finish, practice begun on the device", `POST /api/games/${practiceId}/finish`, practice);
  await call("start, mahjong practice, hard", "POST /api/games", {
    game: "mahjong",
    mode: "practice",
    difficulty: "hard",
  });
  const id = await playRanked(call, games);
  await call("read a game, mahjong, a cleared Turtle", `GET /api/games/${id}`);
  await call("list games", "GET /api/games");
  await call("today", "GET /api/today");
  await call("statistics", "GET /api/statistics");
  await call("leaderboard", "GET /api/leaderboard?type=merge-daily");
  await call("quests", "GET /api/quests");
  await call("me", "GET /api/me");
  await call("change a profile", "PATCH /api/me", { name: `Renamed ${index}` });
  const made = await call("API token", "POST /api/auth/token", {});
  await call("list sessions", "GET /api/auth/sessions");
  await call("end a session", `DELETE /api/auth/sessions/${made.id}`);
  await call("export", "GET /api/me/export");
  await askStateless(call, round);
  await playOwnLayout(call, round);
  await joinCircle(call, guest.token);
  if (index % 5 === 0) await endAccount(call, email, guest.token);
}
