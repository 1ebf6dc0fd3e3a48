// Times every endpoint in workerd. Each call follows a call of /api/health, so that a ratio's two sides see the same load.
// The parts that `main` lists can be named, to run only those.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { announce, main, pick } from "../../scripts/command.ts";
import { chosenProfile, outputs } from "../../scripts/paths.ts";
import { coldStarts } from "./cold.ts";
import { crowdedBoard, operatorsPage } from "./crowded.ts";
import { median, printTable, quantile, sum, target } from "./figures.ts";
import { dailyGames, makeRounds, type Round } from "./inputs.ts";
import { quotas } from "./quotas.ts";
import { type Call, HASHING, RATIO_TARGETS, tour } from "./tour.ts";
import { type BenchWorker, mostUsed, type Reply, startWorker, UNHURRIED, type Usage, untimed } from "./worker.ts";

/** The first tours let V8 finish optimising the wasm, and are not counted. */
const WARM_UP = 20;
const FAR_MS = 200;

type Sample = Reply & { healthMs: number };

async function sampleTours(worker: BenchWorker, rounds: Round[]): Promise<Map<string, Sample[]>> {
  const games = await dailyGames(untimed(worker));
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

async function farAway(rounds: Round[]): Promise<void> {
  announce(`Calling every endpoint, with ${FAR_MS} ms added to each D1 round trip...`);
  const vars = { ...UNHURRIED, D1_DELAY_MS: String(FAR_MS) };
  const worker = await startWorker({ main: join(import.meta.dirname, "far.js"), vars });
  const times = new Map<string, number[]>();
  const call: Call = async (name, ...request) => {
    const { ms, json } = await worker.call(...request);
    if (name) times.set(name, [...(times.get(name) ?? []), ms]);
    return json;
  };
  const games = await dailyGames(call);
  // Every fifth player takes the whole tour.
  for (const [index, round] of rounds.entries()) await tour(call, 5 * index, round, games);
  await worker.stop();
  const row = ([name, ms]: [string, number[]]) => ({
    Call: name,
    "p50, ms": median(ms),
    "Round trips waited for": Math.floor(Math.min(...ms) / FAR_MS),
  });
  printTable(`With ${FAR_MS} ms added to each D1 round trip`, [...times].map(row));
}

async function footprint(rounds: Round[]): Promise<void> {
  const worker = await startWorker({ main: join(import.meta.dirname, "memory-probe.js") });
  await sampleTours(worker, rounds);
  const megabytes = (await worker.call("GET /api/memory-probe")).json / 2 ** 20;
  await worker.stop();

  const files = ["index.js", "index_bg.wasm"].map((name) => readFileSync(join(outputs[chosenProfile].worker, name)));
  const kilobytes = sum(files.map((file) => gzipSync(file).length)) / 1000;
  printTable("The Worker", [
    { What: "Size, gzipped, KB", Figure: kilobytes },
    { What: "Peak wasm memory, with Argon2's, MB", Figure: megabytes, Target: target(megabytes, 64, "") },
  ]);
}

main(async () => {
  announce("Making fresh inputs...");
  const rounds = makeRounds();
  const parts = {
    warm: () => endpoints(rounds),
    cold: () => coldStarts(rounds),
    far: () => farAway(rounds.slice(0, 3)),
    board: crowdedBoard,
    operator: operatorsPage,
    quotas,
    size: () => footprint(rounds.slice(0, 12)),
  };
  for (const part of pick(Object.keys(parts) as (keyof typeof parts)[], process.argv.slice(2))) await parts[part]();
});
