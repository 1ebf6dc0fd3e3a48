// Times reads of a full database beside those of an empty one, by turns, so that both see the same load.
import { setTimeout as sleep } from "node:timers/promises";
import { announce } from "../../scripts/command.ts";
import { execute, readNumber, seedBoard } from "./database.ts";
import { median, printTable, type Row, target } from "./figures.ts";
import { dailyGames } from "./inputs.ts";
import { type BenchWorker, mostUsed, type Reply, startWorker, untimed } from "./worker.ts";

const PASSES = 300;

interface Read {
  name: string;
  route: string;
  /** For the empty database, and for the full one. */
  tokens?: string[];
  /** Of the ratio. */
  limit?: number;
}

async function compare(workers: BenchWorker[], reads: Read[]): Promise<Row[]> {
  const replies = reads.map((): Reply[][] => [[], []]);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [index, { route, tokens }] of reads.entries()) {
      for (const [side, worker] of workers.entries()) {
        replies[index][side].push(await worker.call(route, undefined, tokens?.[side]));
      }
    }
  }
  await Promise.all(workers.map((worker) => worker.stop()));

  return reads.map(({ name, limit }, index) => {
    const [few, many] = replies[index].map((side) => median(side.map(({ ms }) => ms)));
    return {
      Read: name,
      "Empty, ms": few,
      "Full, ms": many,
      Ratio: many / few,
      Target: limit && target(many / few, limit, "×"),
      "Rows read": mostUsed(workers[1], replies[index][1], "rows_read"),
    };
  });
}

async function signUp(worker: BenchWorker): Promise<string> {
  const account = { email: "last@example.com", password: "a long enough password", name: "Last" };
  return (await worker.call("POST /api/auth/register", account)).json.token;
}

export async function crowdedBoard(): Promise<void> {
  announce("Storing a million games and 100,000 entries...");
  const [empty, full] = [await startWorker(), await startWorker()];
  seedBoard(full, 100_000, 1_000_000);

  const newcomer = async (worker: BenchWorker) => {
    const token = await signUp(worker);
    const { id } = (await worker.call("POST /api/games", { game: "mahjong", mode: "daily" }, token)).json;
    // The hint makes it assisted, which ranks it below every unassisted entry.
    const moves = `H ${(await dailyGames(untimed(worker))).mahjong.win}`;
    await worker.call(`POST /api/games/${id}/finish`, { moves }, token);
    return token;
  };
  const route = "GET /api/leaderboard?type=mahjong-daily";
  const cursor = encodeURIComponent((await full.call(route)).json.next);
  const tokens = [await newcomer(empty), await newcomer(full)];
  const reads = [
    { name: "The first page", route, limit: 2 },
    { name: "The second page", route: `${route}&cursor=${cursor}`, limit: 2 },
    { name: "The first page, with an own entry beyond 1,000", route, tokens, limit: 2 },
  ];
  printTable("A leaderboard of 100,000 entries, with a million games stored", await compare([empty, full], reads));
}

export async function operatorsPage(): Promise<void> {
  announce("Storing 100,000 accounts and 20,000 games...");
  const [empty, full] = [await startWorker(), await startWorker()];
  seedBoard(full, 100_000, 20_000);
  execute(full, "UPDATE players SET name_review = 'waiting' WHERE name LIKE '%00'");

  const operator = async (worker: BenchWorker) => {
    const token = await signUp(worker);
    execute(worker, "UPDATE players SET operator = 1 WHERE name = 'Last'");
    // The first look has the games counted, most of them in the background.
    await worker.call("GET /api/operator/usage", undefined, token);
    while (readNumber(worker, "SELECT count(*) FROM chores") > 0) await sleep(100);
    return token;
  };
  const tokens = [await operator(empty), await operator(full)];
  const reads = Object.entries({
    Usage: "usage",
    "The queue, with 1,000 names waiting": "queue",
    "A search": "players?q=seeded+99999",
  }).map(([name, path]) => ({ name, route: `GET /api/operator/${path}`, tokens }));
  printTable("The operator's page, with 100,000 accounts", await compare([empty, full], reads));
}
