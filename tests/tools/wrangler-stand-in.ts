// Answers the commands that `./run deploy` gives wrangler, in wrangler's formats, for an account that is a JSON file.
// Like Cloudflare, it refuses a step whose prerequisite does not exist.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "smol-toml";

export interface Account {
  loggedIn: boolean;
  databases: string[];
  worker: boolean;
  secrets: Record<string, string>;
  /** The production branch of each Pages project. */
  projects: Record<string, string>;
  /** The command that fails, as in an outage. */
  failing?: string;
  /** The commands that changed something, in order. */
  changes: string[];
  calls: string[][];
}

const file = process.env.ACCOUNT_FILE ?? "";
const account: Account = JSON.parse(readFileSync(file, "utf8"));
const args = process.argv.slice(2);
const words = args.filter((arg) => !arg.startsWith("-"));
const flag = (name: string) => args.find((arg) => arg.startsWith(`--${name}=`))?.split("=")[1];
const config = parse(readFileSync("wrangler.toml", "utf8"));

const questions: Record<string, () => unknown> = {
  whoami: () => ({ loggedIn: true }),
  "d1 list": () => account.databases.map((name) => ({ name })),
  "secret list"() {
    assert(account.worker, "Worker not found");
    return Object.keys(account.secrets).map((name) => ({ name, type: "secret_text" }));
  },
  "pages project list": () =>
    Object.keys(account.projects).map((name) => ({ "Project Name": name, "Project Domains": `${name}-4x7.pages.dev` })),
};

const changes: Record<string, (name: string) => void> = {
  "d1 create"(name) {
    assert(!account.databases.includes(name), "A database with that name already exists");
    account.databases.push(name);
  },
  "d1 migrations apply"() {
    assert(args.includes("--remote"), "Only the local database was migrated");
    assert(account.databases.includes("tileflow"), "Couldn't find a D1 DB named 'tileflow'");
  },
  deploy() {
    assert(existsSync(String(config.main)), "The entry point was not found");
    account.worker = true;
    const record = { type: "deploy", targets: ["https://tileflow.example.workers.dev", "schedule: 17 3 * * *"] };
    writeFileSync(
      process.env.WRANGLER_OUTPUT_FILE_PATH ?? "",
      `{"type":"wrangler-session"}\n${JSON.stringify(record)}\n`,
    );
  },
  "secret put"(name) {
    assert(account.worker, "Worker not found");
    account.secrets[name] = readFileSync(0, "utf8");
  },
  "pages project create"(name) {
    assert(!(name in account.projects), "A project with this name already exists");
    account.projects[name] = flag("production-branch") ?? assert.fail("Missing production branch");
  },
  "pages deploy"() {
    assert(existsSync(`${config.pages_build_output_dir}/_worker.js`), "This is not the Pages project's folder");
    assert(account.worker, "The service binding's Worker was not found");
    assert.equal(flag("branch"), account.projects[String(config.name)], "This is only a preview");
  },
};

try {
  account.calls.push(args);
  const command = Object.keys({ ...questions, ...changes }).find((name) => words.join(" ").startsWith(name));
  assert(command, `Unknown command: ${args.join(" ")}`);
  assert(account.loggedIn, "Not authenticated");
  assert(command !== account.failing, "A request to the Cloudflare API failed");
  if (command in questions) {
    assert(args.includes("--json") || flag("format") === "json", "The answer would be a table");
    console.log(JSON.stringify(questions[command](), null, 2));
  } else {
    changes[command](words.at(-1) ?? "");
    account.changes.push(command);
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
} finally {
  writeFileSync(file, JSON.stringify(account));
}
