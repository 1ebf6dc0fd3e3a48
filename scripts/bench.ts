import { availableParallelism, cpus } from "node:os";
import { build } from "./build.ts";
import { main, pick, run } from "./command.ts";
import { installChromium } from "./toolchain.ts";

main(async () => {
  const parts = pick(["crate", "api", "circles", "site", "pages", "moves"], process.argv.slice(2));
  if (parts.some((part) => part !== "crate")) await build("release");
  if (parts.some((part) => ["site", "pages", "moves"].includes(part))) await installChromium();
  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
  for (const part of parts) {
    await run(process.execPath, [`tests/bench/${part}.ts`], { env: { TILEFLOW_PROFILE: "release" } });
  }
});
