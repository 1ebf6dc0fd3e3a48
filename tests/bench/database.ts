// Filling a benchmark's database directly, with more than requests could store in good time.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openDatabase } from "../browser/database.ts";
import type { BenchWorker } from "./worker.ts";

export const script = (name: string) => readFileSync(join(import.meta.dirname, name), "utf8");

export function execute(worker: BenchWorker, sql: string): void {
  using database = openDatabase(worker);
  database.exec(sql);
}

export function readNumber(worker: BenchWorker, sql: string): number {
  using database = openDatabase(worker);
  return Number(Object.values(database.prepare(sql).get() ?? {})[0]);
}

export function seedBoard(worker: BenchWorker, entries: number, games: number): void {
  const counted = (count: string) => String(count === "100000" ? entries : games);
  execute(worker, script("seed.sql").replace(/\b1000000?\b/g, counted));
}
