// Clears today's Mahjong daily by asking the coach, and prints the result.
//
//   TILEFLOW_TOKEN=... node docs/bot.ts http://127.0.0.1:8787
//
// Without a token it plays as a new guest.
import { setTimeout as sleep } from "node:timers/promises";

const site = process.argv[2] ?? "http://127.0.0.1:8787";
let token = process.env.TILEFLOW_TOKEN;

async function post(path: string, body: object) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  for (;;) {
    const response = await fetch(new URL(path, site), { method: "POST", headers, body: JSON.stringify(body) });
    const reply = await response.json();
    if (response.ok) return reply;
    if (reply.error.code !== "rate_limited") throw new Error(reply.error.message);
    await sleep(reply.error.retry_after * 1000);
  }
}

const game = await post("/api/games", { game: "mahjong", mode: "daily" });
token ??= game.token;

// H owns up to the coach, so the result ranks behind those of unaided players.
const moves = ["H"];
for (;;) {
  const { outcome, state } = await post("/api/verify", { game: "mahjong", seed: game.seed, moves: moves.join(" ") });
  if (outcome === "won") break;
  const analysis = await post("/api/analyze-board", state);
  const pairs: number[][] =
    analysis.solution ?? analysis.moves.slice(0, 1).map((move: { tiles: number[] }) => move.tiles);
  moves.push(...(pairs.length > 0 ? pairs.map((pair) => pair.join("-")) : ["S"]));
}

// A game faster than hands move, 240 ms a pair, does not rank.
await sleep(240 * moves.length);
console.log(JSON.stringify(await post(`/api/games/${game.id}/finish`, { moves: moves.join(" ") })));
