// Times every endpoint in workerd. Each call follows a call of /api/health, so that a ratio's two sides see the same load.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { gzipSync } from "node:zlib";
import { announce, main } from "../../scripts/command.ts";
import { chosenProfile, outputs } from "../../scripts/paths.ts";
import { median, printTable, quantile, sum, target } from "./figures.ts";
import { type Games, makeGames, makeRounds, type Round } from "./inputs.ts";
import { type Call, HASHING, RATIO_TARGETS, tour } from "./tour.ts";
import { type BenchWorker, type Reply, startWorker, type Usage } from "./worker.ts";

/** The first tours let V8 finish optimising the wasm, and are not counted. */
const WARM_UP = 20;

type Sample = Reply & { healthMs: number };

async function dailyGames(worker: BenchWorker): Promise<Games> {
  const seed = async (game: string) => (await worker.call("POST /api/games", { game, mode: "daily" })).json.seed;
  return makeGames(await seed("merge"), await seed("mahjong"));
}

async function sampleTours(worker: BenchWorker, rounds: Round[]): Promise<Map<string, Sample[]>> {
  const games = await dailyGames(worker);
  const samples = new Map<string, Sample[]>();
  for (const [index, round] of rounds.entries()) {
    if (index === WARM_UP) samples.clear();
    const call: Call = async (name, route, body, token) => {
      // The first lets the last call's after-work pass, which would otherwise be counted as health's.
      await worker.call("GET /api/health");
      const health = await worker.call("GET /api/health");
      const reply = await worker.call(route, body, token);
      if (name) samples.set(name, [...(samples.get(name) ?? []), { ...reply, json: null, healthMs: health.ms }]);
      return reply.json;
    };
    await tour(call, index, round, games);
  }
  return samples;
}

const mostUsed = (worker: BenchWorker, replies: Reply[], count: keyof Usage) =>
  Math.max(...replies.map(({ requestId }) => worker.usage.get(requestId)?.[count] ?? 0));

async function endpoints(rounds: Round[]): Promise<void> {
  announce(`Calling every endpoint, as ${rounds.length} players...`);
  const worker = await startWorker();
  const samples = await sampleTours(worker, rounds).finally(worker.stop);
  const most = (name: string, count: keyof Usage) => mostUsed(worker, samples.get(name) ?? [], count);

  const rows = [...samples].map(([name, calls]) => {
    const times = calls.map(({ ms }) => ms);
    const health = median(calls.map(({ healthMs }) => healthMs));
    const [ratio, over] = [median(times) / health, median(times) - health];
    const limit = RATIO_TARGETS.find(([names]) => names.test(name))?.[1];
    return {
      Call: name,
      "p50, ms": median(times),
      "p99, ms": quantile(times, 0.99),
      "÷ health": ratio,
      "− health, ms": over,
      Target: limit ? target(ratio, limit, "×") : HASHING.test(name) ? "" : target(over, 10, " ms"),
      "D1 trips": most(name, "round_trips"),
      "Rows read": most(name, "rows_read"),
      "Rows written": most(name, "rows_written"),
    };
  });
  const health = [...samples.values()].flat().map(({ healthMs }) => healthMs);
  printTable("Endpoints", [{ Call: "health", "p50, ms": median(health), "p99, ms": quantile(health, 0.99) }, ...rows]);
  console.log("The time over health's bounds a call's own CPU time: it also holds the transfer and any wait for D1.");

  const ranked = (game: string) => {
    const written = most(`start, ${game} daily`, "rows_written") + most(`finish, ${game} daily win`, "rows_written");
    const trips = most(`finish, ${game} daily win`, "round_trips");
    return [
      { What: `${game}: rows written, start to finish`, Figure: written, Target: target(written, 15, "") },
      { What: `${game}: D1 round trips of the finish`, Figure: trips, Target: target(trips, 2, "") },
    ];
  };
  printTable("A ranked daily, won", ["merge", "mahjong"].flatMap(ranked));
}

async function crowdedBoard(): Promise<void> {
  announce("Storing a million games and 100,000 entries...");
  const [empty, full] = [await startWorker(), await startWorker()];
  const [file] = globSync(join(full.state, "v3/d1/*/*.sqlite")).filter((path) => !path.endsWith("metadata.sqlite"));
  const database = new DatabaseSync(file, { timeout: 10_000 });
  database.exec(readFileSync(join(import.meta.dirname, "seed.sql"), "utf8"));
  database.close();

  const BOARD = "GET /api/leaderboard?type=mahjong-daily";
  const account = { email: "last@example.com", password: "a long enough password", name: "Last" };
  const newcomer = async (worker: BenchWorker) => {
    const { token } = (await worker.call("POST /api/auth/register", account)).json;
    const { id } = (await worker.call("POST /api/games", { game: "mahjong", mode: "daily" }, token)).json;
    // The hint makes it assisted, which ranks it below every unassisted entry.
    const moves = `H ${(await dailyGames(worker)).mahjong.win}`;
    await worker.call(`POST /api/games/${id}/finish`, { moves }, token);
    return token;
  };
  const reads = [
    { name: "The first page", query: "", tokens: [] },
    { name: "The second page", query: `&cursor=${encodeURIComponent((await full.call(BOARD)).json.next)}`, tokens: [] },
    {
      name: "The first page, with an own entry beyond 1,000",
      query: "",
      tokens: [await newcomer(empty), await newcomer(full)],
    },
  ].map((read) => ({ ...read, replies: [[], []] as Reply[][] }));

  for (let pass = 0; pass < 300; pass++) {
    for (const { query, tokens, replies } of reads) {
      for (const [side, worker] of [empty, full].entries()) {
        replies[side].push(await worker.call(BOARD + query, undefined, tokens[side]));
      }
    }
  }
  await Promise.all([empty.stop(), full.stop()]);

  const rows = reads.map(({ name, replies }) => {
    const [few, many] = replies.map((side) => median(side.map(({ ms }) => ms)));
    const read = mostUsed(full, replies[1], "rows_read");
    return {
      Read: name,
      "Empty, ms": few,
      "Full, ms": many,
      Ratio: many / few,
      Target: target(many / few, 2, "×"),
      "Rows read": read,
    };
  });
  printTable("A leaderboard of 100,000 entries, with a million games stored", rows);
}

async function footprint(rounds: Round[]): Promise<void> {
  const worker = await startWorker({ main: join(import.meta.dirname, "memory-probe.js") });
  await sampleTours(worker, rounds);
  const megabytes = (await worker.call("GET /api/memory-probe")).json / 2 ** 20;
  await worker.stop();

  const files = ["index.js", "index_bg.wasm"].map((name) => readFileSync(join(outputs[chosenProfile].worker, name)));
  const kilobytes = sum(files.map((file) => gzipSync(file).length)) / 1000;
  printTable("The Worker", [
    { What: "Size, gzipped, KB", Figure: kilobytes, Target: target(kilobytes, 500, "") },
    { What: "Peak wasm memory, with Argon2's, MB", Figure: megabytes, Target: target(megabytes, 64, "") },
  ]);
}

main(async () => {
  announce("Making fresh inputs...");
  const rounds = makeRounds();
  await endpoints(rounds);
  await crowdedBoard();
  await footprint(rounds.slice(0, 12));
});
