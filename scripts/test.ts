import { globSync } from "node:fs";
import { build } from "./build.ts";
import { announce, Failure, main, pick, report, run } from "./command.ts";
import { root } from "./paths.ts";
import { installChromium } from "./toolchain.ts";

const args = process.argv.slice(2);
const profile = args.includes("--dev") ? "dev" : "release";
const [only, ...filters] = args.filter((arg) => arg !== "--dev");
process.env.TILEFLOW_PROFILE = profile;

function cargoTest(packages: string[]): Promise<void> {
  const conformance = process.env.CONFORMANCE_DIR ? ["--include-ignored"] : [];
  return run("cargo", ["test", "--no-fail-fast", ...packages, "--", ...conformance, ...filters]);
}

const suites = {
  rules: () => cargoTest(["--workspace", "--exclude", "api-tests"]),
  async api() {
    await build(profile, ["worker"]);
    await cargoTest(["--package", "api-tests"]);
  },
  async browser() {
    await build(profile);
    await installChromium();
    await run("playwright", ["test", ...filters]);
  },
  async tools() {
    // Deploys and packages are always release builds.
    await build("release");
    await installChromium();
    const files = globSync(`tests/tools/*${filters[0] ?? ""}*.test.ts`, { cwd: root });
    if (files.length === 0) throw new Failure(`No file in tests/tools matches '${filters[0]}'.`);
    await run(process.execPath, ["--test", "--test-concurrency=1", "--test-reporter=spec", ...files]);
  },
};

main(async () => {
  const failed: string[] = [];
  for (const name of pick(Object.keys(suites) as (keyof typeof suites)[], only ? [only] : [])) {
    announce(`Testing: ${name}`);
    await suites[name]().catch((error) => {
      report(error);
      failed.push(name);
    });
  }
  if (failed.length > 0) throw new Failure(`Failed: ${failed.join(", ")}.`);
  announce("Passed.");
});
