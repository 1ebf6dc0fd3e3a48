// The Worker under measurement: a server, a light client for it, and what its log tells.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, type IncomingMessage, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { Failure } from "../../scripts/command.ts";
import { type ServerOptions, startServer } from "../../scripts/server.ts";
import type { Call } from "./tour.ts";

export interface Usage {
  round_trips: number;
  rows_read: number;
  rows_written: number;
}

export interface Reply {
  ms: number;
  requestId: string;
  // biome-ignore lint/suspicious/noExplicitAny: any of the API's replies.
  json: any;
}

/** A 429. */
export class Refusal extends Failure {
  retryAfter = 0;
}

export function connect(url: string, maxSockets = 1) {
  // Node's `fetch` would add half a millisecond to both sides of every ratio, and so flatter it.
  const agent = new Agent({ keepAlive: true, maxSockets });

  /** `route` is a method and a path. The time runs from the first byte sent to the last received. */
  async function call(route: string, body?: object, token?: string, more: object = {}): Promise<Reply> {
    const [method, path] = route.split(" ");
    const payload = Buffer.from(body ? JSON.stringify(body) : "");
    const headers = {
      "Content-Type": "application/json",
      "Content-Length": payload.length,
      ...(token && { Authorization: `Bearer ${token}` }),
      ...more,
    };
    const began = performance.now();
    const sent = request(url + path, { method, headers, agent, signal: AbortSignal.timeout(300_000) });
    const [reply] = (await once(sent.end(payload), "response")) as [IncomingMessage];
    const text = await buffer(reply);
    const ms = performance.now() - began;
    if (Number(reply.statusCode) >= 300) {
      const message = `${route} answered ${reply.statusCode}: ${text}`;
      if (reply.statusCode !== 429) throw new Failure(message);
      throw Object.assign(new Refusal(message), { retryAfter: Number(reply.headers["retry-after"]) });
    }
    return { ms, requestId: String(reply.headers["x-request-id"]), json: text.length > 0 && JSON.parse(String(text)) };
  }

  return { call, close: () => agent.destroy() };
}

export const UNHURRIED = { RATE_LIMIT_SCALE: "100000", MIN_MOVE_MS: "0" };

export type BenchWorker = Awaited<ReturnType<typeof startWorker>>;

export async function startWorker(options: Partial<ServerOptions> = {}, maxSockets = 1) {
  const state = mkdtempSync(join(tmpdir(), "tileflow-bench-"));
  /** D1's own counts, by request id. */
  const usage = new Map<string, Usage>();
  const log = (line: string) => {
    if (!line.startsWith("{")) return;
    const { request_id, d1 } = JSON.parse(line);
    usage.set(request_id, d1);
  };
  const server = await startServer({ state, vars: UNHURRIED, log, ...options });
  const { call, close } = connect(server.url, maxSockets);

  async function stop(): Promise<void> {
    close();
    await server.stop();
    rmSync(state, { recursive: true });
  }

  return { url: server.url, state, usage, call, stop };
}

export const untimed =
  (worker: BenchWorker): Call =>
  async (_, ...request) =>
    (await worker.call(...request)).json;

export const mostUsed = (worker: BenchWorker, replies: Reply[], count: keyof Usage) =>
  Math.max(...replies.map(({ requestId }) => worker.usage.get(requestId)?.[count] ?? 0));
