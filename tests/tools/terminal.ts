// Runs commands the way a person at a terminal does, in a folder of the test's own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { root } from "../../scripts/paths.ts";
import { LOCAL_ONLY } from "../../scripts/wrangler.ts";
import type { Account } from "./wrangler-stand-in.ts";

export { expect };

export interface Place {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

/** Starts a shell command in a process group of its own, as a terminal does. */
function begin(command: string, { cwd = root, env }: Place = {}) {
  const child = spawn("bash", ["-ec", command], {
    cwd,
    env: { ...process.env, ...LOCAL_ONLY, FORCE_COLOR: "0", ...env },
    stdio: ["ignore", "pipe", "pipe"],
    detached: true,
  });
  const job = {
    printed: "",
    status: once(child, "close").then(([status]) => status as number | null),
    /** Ctrl+C. */
    async interrupt() {
      if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGINT");
      return job.status;
    },
    async waitFor(pattern: RegExp): Promise<RegExpExecArray> {
      for (let ended = false; ; ) {
        const found = pattern.exec(job.printed);
        if (found) return found;
        if (ended) throw new Error(`'${command}' ended without printing ${pattern}:\n${job.printed}`);
        ended = await Promise.race([once(child.stdout, "data").then(() => false), job.status.then(() => true)]);
      }
    },
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      job.printed += chunk;
    });
  }
  return job;
}

export async function attempt(command: string, place?: Place) {
  const job = begin(command, place);
  return { status: await job.status, printed: job.printed };
}

/** Returns what the command printed, and fails the test if the command fails. */
export async function shell(command: string, place?: Place): Promise<string> {
  const { status, printed } = await attempt(command, place);
  expect(status, `${command}\n${printed}`).toBe(0);
  return printed;
}

type Served = ReturnType<typeof begin> & { url: string };

interface Fixtures {
  /** Outside the checkout, so that nothing in it can lean on the checkout's files. */
  folder: string;
  /** Runs a command that serves Tileflow, until the test ends. */
  serve: (command: string, place?: Place) => Promise<Served>;
  /** A Cloudflare account behind the stand-in for wrangler, which `env` selects. */
  cloudflare: { env: NodeJS.ProcessEnv; read(): Account; set(changes: Partial<Account>): void };
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "tileflow-"));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },
  serve: async ({ folder }, use) => {
    const jobs: ReturnType<typeof begin>[] = [];
    await use(async (command, place) => {
      const job = begin(command, { ...place, env: { FOLDER: folder, ...place?.env } });
      jobs.push(job);
      const [, url] = await job.waitFor(/Tileflow is at (http:\/\/127\.0\.0\.1:\d+)/);
      return Object.assign(job, { url });
    });
    await Promise.all(jobs.map((job) => job.interrupt()));
  },
  cloudflare: async ({ folder }, use) => {
    const file = join(folder, "account.json");
    const read = (): Account => JSON.parse(readFileSync(file, "utf8"));
    const write = (account: Account) => writeFileSync(file, JSON.stringify(account));
    write({ loggedIn: true, databases: [], worker: false, secrets: {}, projects: {}, changes: [], calls: [] });
    const env = { ACCOUNT_FILE: file, TILEFLOW_WRANGLER: join(import.meta.dirname, "wrangler-stand-in.ts") };
    await use({ env, read, set: (changes) => write({ ...read(), ...changes }) });
  },
});
