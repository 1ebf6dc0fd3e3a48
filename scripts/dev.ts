import { relative } from "node:path";
import { parseArgs } from "node:util";
import { watch } from "chokidar";
import { build } from "./build.ts";
import { main, report } from "./command.ts";
import { type Profile, root } from "./paths.ts";
import { developerSecrets, SERVER_FLAGS, serve, serverOptions } from "./serve.ts";

/** Wrangler reloads by itself when a build's output changes. A failed build leaves the last good one serving. */
function rebuildOnEdits(profile: Profile): void {
  let builds = Promise.resolve();
  let quiet: NodeJS.Timeout | undefined;
  const edited = () => {
    clearTimeout(quiet);
    quiet = setTimeout(() => {
      builds = builds.then(() => build(profile)).catch(report);
    }, 150);
  };
  const ignored = (path: string) => /^\w+\/(build|dist|node_modules|\.wrangler)$/.test(relative(root, path));
  const sources = ["Cargo.toml", "shared", "functions", "frontend"];
  watch(sources, { cwd: root, ignored, ignoreInitial: true }).on("all", edited).on("error", report);
}

main(async () => {
  const { values } = parseArgs({ options: { ...SERVER_FLAGS, quick: { type: "boolean" } } });
  const options = serverOptions(values);
  const profile = values.quick ? "quick" : "release";
  if (!values.quick) console.log("This is the release build. To see edits sooner, use './run dev --quick'.");
  await build(profile);
  rebuildOnEdits(profile);
  await serve({ ...options, profile, secrets: developerSecrets() });
});
