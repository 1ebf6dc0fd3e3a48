// What one address can cost D1 in a day under the default limits: a school, and callers who want to use it all up.
import { setTimeout as sleep } from "node:timers/promises";
import { announce } from "../../scripts/command.ts";
import { readNumber, seedBoard } from "./database.ts";
import { printTable, type Row, sum } from "./figures.ts";
import { dailyGames } from "./inputs.ts";
import type { Call } from "./tour.ts";
import { type BenchWorker, Refusal, startWorker, untimed } from "./worker.ts";

const FREE = { read: 5_000_000, written: 100_000 };
const PASSWORD = "a long enough password";

const times = <Each>(count: number, job: (index: number) => Promise<Each>) =>
  Promise.all(Array.from({ length: count }, (_, index) => job(index)));

const bytesStored = (worker: BenchWorker) =>
  readNumber(worker, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");

async function signUp(call: Call, index: number, guest?: string): Promise<string> {
  const account = { email: `player${index}@example.com`, password: PASSWORD, name: `Player ${index}` };
  return (await call(null, "POST /api/auth/register", account, guest)).token;
}

/** The three games are the costliest: both dailies and a further attempt, each saved three times. */
async function school(call: Call): Promise<undefined> {
  const games = await dailyGames(call);
  await times(200, async (index) => {
    const token = await signUp(call, index);
    for (const game of ["mahjong", "merge", "mahjong"] as const) {
      await call(null, "GET /api/today", undefined, token);
      const { id } = await call(null, "POST /api/games", { game, mode: "daily" }, token);
      const moves = games[game].win.split(game === "merge" ? "" : " ");
      for (const count of [10, 20, 30]) {
        await call(null, `PUT /api/games/${id}/moves`, { moves: moves.slice(0, count).join(" ") }, token);
      }
      await call(null, `POST /api/games/${id}/finish`, { moves: games[game].win }, token);
      await call(null, `GET /api/leaderboard?type=${game}-daily`, undefined, token);
    }
  });
}

/** Has many callers each repeat `job`, waiting when told to, until they are put off until tomorrow. */
async function untilRefused(callers: number, job: (index: number) => Promise<unknown>): Promise<undefined> {
  await times(callers, async (index) => {
    for (;;) {
      const wait = await job(index).then(
        () => 0,
        (error) => (error instanceof Refusal ? error.retryAfter : Promise.reject(error)),
      );
      if (wait > 300) return;
      await sleep(wait * 1000);
    }
  });
}

async function play(call: Call, mode: string, moves: string, token?: string): Promise<string> {
  const game = await call(null, "POST /api/games", { game: "merge", mode }, token);
  await call(null, `POST /api/games/${game.id}/finish`, { moves }, token ?? game.token);
  return game.token;
}

/** One that fills the database first gives the bytes that it then held. */
type Scene = (call: Call, worker: BenchWorker) => Promise<{ before: number } | undefined>;

const SCENES: Record<string, Scene> = {
  "200 people sign up at once and play three games each": school,
  "40 accounts finish games of 10,000 moves": async (call) => {
    const tokens = await times(40, (index) => signUp(call, index));
    await untilRefused(40, (index) => play(call, "practice", "H".repeat(10_000), tokens[index]));
  },
  "New guests finish dailies that each fill half a page": (call) =>
    untilRefused(40, () => play(call, "daily", "H".repeat(1_950))),
  "New guests start dailies": (call) =>
    untilRefused(40, () => call(null, "POST /api/games", { game: "merge", mode: "daily" })),
  "Accounts beyond rank 1,000 read the board": async (call, worker) => {
    seedBoard(worker, 2_000, 2_000);
    const moves = `H ${(await dailyGames(call)).mahjong.win}`;
    const tokens = await times(8, async (index) => {
      const token = await signUp(call, index);
      const { id } = await call(null, "POST /api/games", { game: "mahjong", mode: "daily" }, token);
      await call(null, `POST /api/games/${id}/finish`, { moves }, token);
      return token;
    });
    const before = bytesStored(worker);
    await untilRefused(8, (index) => call(null, "GET /api/leaderboard?type=mahjong-daily", undefined, tokens[index]));
    return { before };
  },
};

/** Each has a server of its own, and they run together because most of their time is spent waiting out a limit. */
async function measure([scene, run]: [string, Scene]): Promise<Row> {
  const worker = await startWorker({ vars: { MIN_MOVE_MS: "0" } }, 50);
  const empty = bytesStored(worker);
  const seeded = await run(untimed(worker), worker);
  const bytes = bytesStored(worker) - (seeded?.before ?? empty);
  await worker.stop();
  const usage = [...worker.usage.values()];
  const [read, written] = [sum(usage.map((d1) => d1.rows_read)), sum(usage.map((d1) => d1.rows_written))];
  const share = Math.max(read / FREE.read, written / FREE.written);
  announce(`${scene}: ${read} rows read, ${written} written, ${bytes} bytes`);
  return {
    "At one address": scene,
    "Rows read": read,
    "Rows written": written,
    "Stored, MB": bytes / 1e6,
    "Of a daily quota, %": 100 * share,
    Target: `20% and 3 MB${share <= 0.2 && bytes <= 3e6 ? "" : ", **missed**"}`,
  };
}

export async function quotas(): Promise<void> {
  announce("Spending an address's budget in several ways...");
  printTable("A day's cost under the default limits", await Promise.all(Object.entries(SCENES).map(measure)));
}
