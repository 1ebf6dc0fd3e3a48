import { createHash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { lock } from "proper-lockfile";
import { announce, main, pick, quietly } from "./command.ts";
import { readFolder, writeFolder } from "./folder.ts";
import { applyForDeploy } from "./identity/apply.ts";
import { outputs, type Profile, root } from "./paths.ts";
import { precompile } from "./precompile.ts";
import { optimise, releaseOptions, wasmBindgen, workerBuild } from "./toolchain.ts";

/** It is finished aside, because a running server would load each half-made stage, and stop at a broken one. */
async function buildWorker(profile: Profile): Promise<void> {
  const folder = join(root, "target/bindings", profile, "worker");
  const program = await workerBuild();
  const options = profile === "release" ? ["--release", ".", ...releaseOptions()] : ["--dev"];
  await quietly(program, ["--no-opt", "--out-dir", folder, ...options], {
    cwd: join(root, "functions"),
    env: { WASM_BINDGEN_BIN: await wasmBindgen(), ESBUILD_BIN: join(root, "node_modules/.bin/esbuild") },
  });
  if (profile === "release") {
    await optimise(join(folder, "index_bg.wasm"), "fast");
    await precompile(join(folder, "index_bg.wasm"));
  }
  writeFolder(outputs[profile].worker, readFolder(folder));
}

// In a process of its own, so that a running `./run dev` sees edits to the build and to the tile art.
const buildSite = (profile: Profile) => quietly(process.execPath, ["frontend/build.ts", profile]);

const workspace = ["Cargo.{toml,lock}", ".cargo/*", "package-lock.json", "scripts/{build,precompile,toolchain}.ts"];
const rules = ["shared/Cargo.toml", "shared/src/**"];

const parts = {
  worker: { make: buildWorker, entry: "index.js", sources: ["functions/{*.*,src/**}", "migrations/*"] },
  site: {
    make: buildSite,
    entry: "index.html",
    sources: [
      "frontend/{*.*,{art,js,locales,offline,public,src,styles}/**}",
      "client/{Cargo.toml,src/**}",
      "scripts/{folder,identity/pictures}.ts",
      "{README.md,docs/*,shared/tests/rules/*.tsv}",
    ],
  },
};
type Part = keyof typeof parts;
const PARTS = Object.keys(parts) as Part[];

/** By content, so that switching branches and back, or touching a file, rebuilds nothing. */
function fingerprint(part: Part): string {
  const hash = createHash("sha256");
  for (const name of globSync([...workspace, ...rules, ...parts[part].sources], { cwd: root }).sort()) {
    const path = join(root, name);
    if (statSync(path).isFile()) hash.update(`${name}\0`).update(readFileSync(path));
  }
  return hash.digest("hex");
}

/** Builds the parts whose sources have changed. Several callers take turns. */
export async function build(profile: Profile, wanted = PARTS): Promise<void> {
  const stamps = join(root, "target/stamps", profile);
  mkdirSync(stamps, { recursive: true });
  const unlock = await lock(stamps, { retries: { forever: true, maxTimeout: 1000 }, stale: 30_000 });
  try {
    for (const part of wanted) {
      const stamp = join(stamps, part);
      const sources = fingerprint(part);
      const built = existsSync(stamp) && existsSync(join(outputs[profile][part], parts[part].entry));
      if (built && readFileSync(stamp, "utf8") === sources) continue;
      announce(`Building the ${part} (${profile})...`);
      rmSync(stamp, { force: true });
      await parts[part].make(profile);
      writeFileSync(stamp, sources);
    }
  } finally {
    await unlock();
  }
}

if (import.meta.main) {
  main(async () => {
    const { values, positionals } = parseArgs({ options: { quick: { type: "boolean" } }, allowPositionals: true });
    await build(values.quick ? "quick" : "release", pick(PARTS, positionals));
    if (!values.quick) await applyForDeploy();
  });
}
