// Every step first asks what the account already has, so a deploy that stopped half-way can simply be run again.
import { randomBytes } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { announce, Failure, main, output, run, start, succeeded } from "./command.ts";
import { packaged, root } from "./paths.ts";
import { prebuiltConfig, readConfig, WRANGLER } from "./wrangler.ts";

const SECRET = "SESSION_SECRET";
const PAGES_BRANCH = "main";

const cli = process.env.TILEFLOW_WRANGLER ?? WRANGLER;
const inPagesProject = { cwd: join(root, "frontend") };

const wrangler = (args: string[], options = {}) => run(process.execPath, [cli, ...args], options);
const ask = async <Reply>(args: string[], options = {}): Promise<Reply> =>
  JSON.parse(await output(process.execPath, [cli, ...args], options));

async function migrate(): Promise<void> {
  const [{ binding, database_name: name }] = prebuiltConfig().d1_databases;
  const databases = await ask<{ name: string }[]>(["d1", "list", "--json"]);
  if (!databases.some((database) => database.name === name)) {
    announce(`Creating the database ${name}...`);
    await wrangler(["d1", "create", name]);
  }
  announce("Migrating the database...");
  await wrangler(["d1", "migrations", "apply", binding, "--remote", "--force"]);
}

/** Returns the Worker's address, if it has one. */
async function deployWorker(): Promise<string | undefined> {
  announce("Deploying the Worker...");
  const folder = mkdtempSync(join(tmpdir(), "tileflow-"));
  const record = join(folder, "deploy.jsonl");
  try {
    await wrangler(["deploy"], { env: { WRANGLER_OUTPUT_FILE_PATH: record } });
    const lines = readFileSync(record, "utf8").trim().split("\n");
    const targets: string[] = lines.flatMap((line) => JSON.parse(line).targets ?? []);
    return targets.find((target) => target.startsWith("https://"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A new secret would sign everyone out, so one is set only when the list arrives and lacks it. */
async function ensureSecret(): Promise<void> {
  const secrets = await ask<{ name: string }[]>(["secret", "list", "--format=json"]);
  if (secrets.some(({ name }) => name === SECRET)) return;
  announce(`Setting ${SECRET} to a random value...`);
  const put = start(process.execPath, [cli, "secret", "put", SECRET], { stdio: ["pipe", "inherit", "inherit"] });
  put.stdin?.end(randomBytes(32).toString("hex"));
  await succeeded(put);
}

function pagesProject(): string {
  const { name, services } = readConfig<{ name: string; services: { service: string }[] }>("frontend");
  const worker = prebuiltConfig().name;
  if (services[0].service !== worker) {
    throw new Failure(`frontend/wrangler.toml binds '${services[0].service}', but the Worker is named '${worker}'.`);
  }
  return name;
}

/** Returns the site's address. Cloudflare picks it, and adds a suffix when someone else has the name. */
async function deployPages(project: string): Promise<string> {
  const findDomain = async () => {
    const projects = await ask<Record<string, string>[]>(["pages", "project", "list", "--json"], inPagesProject);
    return projects.find((row) => row["Project Name"] === project)?.["Project Domains"].split(", ")[0];
  };
  let domain = await findDomain();
  if (!domain) {
    announce(`Creating the Pages project ${project}...`);
    // Without --force, wrangler may take it for a static site and make a second Worker instead.
    const create = ["pages", "project", "create", project, `--production-branch=${PAGES_BRANCH}`, "--force"];
    await wrangler(create, inPagesProject);
    domain = await findDomain();
  }
  announce("Deploying the site to Pages...");
  // On any other branch, which it would take from git, wrangler deploys only a preview.
  await wrangler(["pages", "deploy", `--branch=${PAGES_BRANCH}`, "--commit-dirty=true"], inPagesProject);
  return `https://${domain}`;
}

main(async () => {
  const { values } = parseArgs({ options: { "no-pages": { type: "boolean" }, "dry-run": { type: "boolean" } } });
  const project = values["no-pages"] ? undefined : pagesProject();
  if (!values["dry-run"]) {
    await ask(["whoami", "--json"]).catch(() => {
      throw new Failure("Wrangler is not logged in. Run 'npx wrangler login', or set CLOUDFLARE_API_TOKEN.");
    });
  }
  // Wrangler would build too, but only after the database had been migrated for a Worker that might not compile.
  if (!packaged) await run(process.execPath, ["scripts/build.ts"]);
  if (values["dry-run"]) return wrangler(["deploy", "--dry-run"]);

  await migrate();
  const worker = await deployWorker();
  await ensureSecret();
  const address = project ? await deployPages(project) : worker;
  announce(address ? `Tileflow is live at ${address}` : "Tileflow is live on the routes in wrangler.toml.");
});
