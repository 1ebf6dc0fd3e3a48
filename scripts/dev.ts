import { watch } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "./build.ts";
import { main, report } from "./command.ts";
import { type Profile, root } from "./paths.ts";
import { developerSecrets, SERVER_FLAGS, serve, serverOptions } from "./serve.ts";

/** Wrangler reloads by itself when a build's output changes. A failed build leaves the last good one serving. */
function rebuildOnEdits(profile: Profile): void {
  let builds = Promise.resolve();
  let quiet: NodeJS.Timeout | undefined;
  const edited = (_event: string, name: string | null) => {
    if (/^(build|dist|node_modules|\.wrangler)\b/.test(name ?? "")) return;
    clearTimeout(quiet);
    quiet = setTimeout(() => {
      builds = builds.then(() => build(profile)).catch(report);
    }, 150);
  };
  for (const folder of ["shared", "functions", "frontend"]) watch(join(root, folder), { recursive: true }, edited);
}

main(async () => {
  const { values } = parseArgs({ options: { ...SERVER_FLAGS, release: { type: "boolean" } } });
  const options = serverOptions(values);
  const profile = values.release ? "release" : "dev";
  await build(profile);
  rebuildOnEdits(profile);
  await serve({ ...options, profile, secrets: developerSecrets() });
});
