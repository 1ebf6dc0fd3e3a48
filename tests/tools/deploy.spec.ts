import { readdirSync } from "node:fs";
import { attempt, expect, shell, test } from "./terminal.ts";

const WORKER_STEPS = ["d1 create", "d1 migrations apply", "deploy", "secret put"];

test("a first deploy makes the database, the Worker, a secret and the Pages site", async ({ cloudflare }) => {
  const printed = await shell("./run deploy", cloudflare);

  const { changes, secrets, calls } = cloudflare.read();
  expect(changes).toEqual([...WORKER_STEPS, "pages project create", "pages deploy"]);
  expect(printed).toContain("Tileflow is live at https://tileflow-site-4x7.pages.dev");
  expect(secrets.SESSION_SECRET).toMatch(/^[0-9a-f]{64}$/);
  expect(printed + calls.join()).not.toContain(secrets.SESSION_SECRET);
});

test("a second deploy migrates before it deploys, and keeps the secret", async ({ cloudflare }) => {
  await shell("./run deploy", cloudflare);
  const { secrets } = cloudflare.read();
  cloudflare.set({ changes: [] });

  await shell("./run deploy", cloudflare);

  expect(cloudflare.read()).toMatchObject({ changes: ["d1 migrations apply", "deploy", "pages deploy"], secrets });
});

test("--no-pages leaves Pages alone and prints the Worker's address", async ({ cloudflare }) => {
  expect(await shell("./run deploy --no-pages", cloudflare)).toContain("live at https://tileflow.example.workers.dev");
  expect(cloudflare.read().changes).toEqual(WORKER_STEPS);
});

test("without a login it says how to log in, and changes nothing", async ({ cloudflare }) => {
  cloudflare.set({ loggedIn: false });
  expect(await attempt("./run deploy", cloudflare)).toEqual({
    status: 1,
    printed: expect.stringContaining("npx wrangler login"),
  });
  expect(cloudflare.read().calls).toHaveLength(1);
});

test("a failed migration stops the deploy, and the next one carries on from there", async ({ cloudflare }) => {
  cloudflare.set({ failing: "d1 migrations apply" });
  expect((await attempt("./run deploy --no-pages", cloudflare)).status).toBe(1);
  expect(cloudflare.read().worker).toBe(false);

  cloudflare.set({ failing: undefined });
  await shell("./run deploy --no-pages", cloudflare);
  expect(cloudflare.read().changes).toEqual(WORKER_STEPS);
});

test("a secret is not replaced when the list of secrets cannot be read", async ({ cloudflare }) => {
  const secrets = { SESSION_SECRET: "in use" };
  cloudflare.set({ databases: ["tileflow"], worker: true, secrets, failing: "secret list" });
  expect((await attempt("./run deploy", cloudflare)).status).toBe(1);
  expect(cloudflare.read().secrets).toEqual(secrets);
});

test("the real wrangler has every command and option that the stand-in was given", async ({ cloudflare }) => {
  await shell("./run deploy", cloudflare);
  for (const call of new Set(cloudflare.read().calls.map((args) => args.join(" ")))) {
    const [command, ...options] = call.split(" --");
    const help = await shell(`npx wrangler ${command} --help`);
    expect(help).toContain(`wrangler ${command.replace(/ (tileflow\S*|DB|SESSION_SECRET)$/, "")}`);
    // This one is left out of wrangler's help.
    const listed = options.filter((option) => !(command.startsWith("pages project create") && option === "force"));
    for (const option of listed) expect(help).toContain(`--${option.split("=")[0]}`);
  }
});

test("plain `wrangler deploy` runs the build, and bundles the Worker with its bindings", async ({ folder }) => {
  const printed = await shell(`npx wrangler deploy --dry-run --outdir '${folder}'`);

  expect(printed).toContain("Running: ./run build");
  expect(printed).toMatch(/Read \d+ files from the assets directory/);
  for (const binding of ["DB", "LIMITER", "HASHER"]) expect(printed).toContain(`env.${binding}`);
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(["index.js", expect.stringMatching(/\.wasm$/)]));
});
