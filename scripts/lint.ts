import { announce, Failure, main, report, run } from "./command.ts";
import { WASM_TARGET } from "./toolchain.ts";

const checks = [
  "cargo fmt --all --check",
  "biome check --error-on-warnings",
  "tsc",
  "tsc --project frontend/offline",
  "shellcheck run .ci/run",
  "actionlint",
  "cargo clippy --workspace --all-targets --locked -- -D warnings",
  `cargo clippy -p shared -p functions -p frontend --target ${WASM_TARGET} --locked -- -D warnings`,
];

main(async () => {
  let failures = 0;
  for (const check of checks) {
    announce(check);
    const [program, ...args] = check.split(" ");
    await run(program, args).catch((error) => {
      report(error);
      failures += 1;
    });
  }
  if (failures > 0) throw new Failure(`${failures} of ${checks.length} checks failed.`);
});
