// Wraps the built Worker for tests. The Worker itself has no test route or switch; this stands between it and its
// bindings, and acts on these request headers:
//
//   Rig-Set-NAME: value   gives the Worker that setting for this request
//   Rig-Https: yes        shows the Worker an https address, as production does
//   Rig-Fault: fault      d1           every batch fails
//                         d1-write     the batch that writes fails before it runs
//                         d1-reply     the batch that writes runs, and then its answer is lost
//                         hold:NAME    the batch that writes waits for /api/rig/release?NAME
//                         limiter      the limiter fails
//                         hasher       the hasher fails
//                         reply        the Worker runs to the end, and then its reply is lost
import Worker from "tileflow:worker";

export { Hasher, Limiter } from "tileflow:worker";

interface Statement {
  bind(...values: unknown[]): Statement;
}

interface Database {
  prepare(sql: string): Statement;
  batch(statements: Statement[]): Promise<{ results: Record<string, unknown>[] }[]>;
}

interface Env {
  DB: Database;
  LIMITER: object;
  HASHER: object;
}

/** Every statement that the Worker has sent, with its latest values. */
const sent = new Map<string, unknown[]>();
const held = new Set<string>();

/** The Worker checks a binding's class, which a proxy keeps. */
const override = <T extends object>(target: T, methods: object): T =>
  new Proxy(target, { get: (_, name) => Reflect.get(Object.hasOwn(methods, name) ? methods : target, name) });

// Requests cannot share a promise, so they poll.
async function until(condition: () => boolean): Promise<void> {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 10));
}

function database(db: Database, fault: string): Database {
  let writes = false;
  return override(db, {
    prepare: (sql: string) => ({
      bind(...values: unknown[]) {
        sent.set(sql, values);
        writes ||= !sql.startsWith("SELECT");
        return db.prepare(sql).bind(...values);
      },
    }),
    async batch(statements: Statement[]) {
      const now = writes || fault === "d1" ? fault : "";
      writes = false;
      if (now.startsWith("hold:")) {
        held.add(now);
        await until(() => !held.has(now));
      }
      const lost = new Error("D1_ERROR: Network connection lost.");
      if (now === "d1" || now === "d1-write") throw lost;
      const results = await db.batch(statements);
      if (now === "d1-reply") throw lost;
      return results;
    },
  });
}

function brokenNamespace(namespace: object): object {
  return override(namespace, { getByName: () => ({ fetch: () => Promise.reject(new Error("object overloaded")) }) });
}

function rigged(env: Env, headers: Headers): Env {
  const fault = headers.get("Rig-Fault") ?? "";
  const settings: Record<string, string> = {};
  headers.forEach((value, name) => {
    if (name.startsWith("rig-set-")) settings[name.slice("rig-set-".length).toUpperCase()] = value;
  });
  return {
    ...env,
    ...settings,
    DB: database(env.DB, fault),
    LIMITER: fault === "limiter" ? brokenNamespace(env.LIMITER) : env.LIMITER,
    HASHER: fault === "hasher" ? brokenNamespace(env.HASHER) : env.HASHER,
  };
}

const controls: Record<string, (request: Request, db: Database, hold: string) => Promise<unknown>> = {
  async "/api/rig/sql"(request, db) {
    const { script } = (await request.json()) as { script: string };
    const statements = script.split(/;\n/).filter((sql) => sql.trim());
    return (await db.batch(statements.map((sql) => db.prepare(sql)))).at(-1)?.results;
  },
  async "/api/rig/plans"(_, db) {
    const statements = [...sent];
    const plans = await db.batch(
      statements.map(([sql, values]) => db.prepare(`EXPLAIN QUERY PLAN ${sql}`).bind(...values)),
    );
    return plans.map(({ results }, index) => ({ sql: statements[index][0], plan: results.map((step) => step.detail) }));
  },
  "/api/rig/await": (_request, _db, hold) => until(() => held.has(hold)),
  "/api/rig/release": async (_request, _db, hold) => held.delete(hold),
};

export default {
  async fetch(request: Request, env: Env, context: unknown): Promise<Response> {
    const url = new URL(request.url);
    const control = controls[url.pathname];
    if (control) return Response.json((await control(request, env.DB, `hold:${url.search.slice(1)}`)) ?? null);
    const secure = request.headers.has("Rig-Https")
      ? new Request(request.url.replace("http:", "https:"), request)
      : request;
    const response = await new Worker(context, rigged(env, request.headers)).fetch(secure);
    return request.headers.get("Rig-Fault") === "reply" ? new Response("Bad gateway", { status: 502 }) : response;
  },
  scheduled(event: unknown, env: Env, context: unknown): Promise<void> {
    return new Worker(context, rigged(env, new Headers())).scheduled(event);
  },
};
