import { relative } from "node:path";
import { parseArgs } from "node:util";
import { watch } from "chokidar";
import { build } from "./build.ts";
import { main, report } from "./command.ts";
import { readIdentity } from "./identity/file.ts";
import { type Profile, root } from "./paths.ts";
import { developerSecrets, SERVER_FLAGS, serve, serverOptions } from "./serve.ts";
import { prepare, type ServerOptions } from "./server.ts";

/** Wrangler reloads by itself when a build's output changes. A failed build leaves the last good one serving. */
function rebuildOnEdits(options: ServerOptions & { profile: Profile }): void {
  const rebuild = async () => {
    await build(options.profile);
    if (options.identity) await prepare({ ...options, identity: await readIdentity() });
    else if (await readIdentity()) console.log("Start the server again to use site.toml.");
  };
  let builds = Promise.resolve();
  let quiet: NodeJS.Timeout | undefined;
  const edited = () => {
    clearTimeout(quiet);
    quiet = setTimeout(() => {
      builds = builds.then(rebuild).catch(report);
    }, 150);
  };
  const ignored = (path: string) => /^\w+\/(build|dist|node_modules|\.wrangler)$/.test(relative(root, path));
  const sources = ["Cargo.toml", "site.toml", "shared", "client", "functions", "frontend"];
  watch(sources, { cwd: root, ignored, ignoreInitial: true }).on("all", edited).on("error", report);
}

main(async () => {
  const { values } = parseArgs({ options: { ...SERVER_FLAGS, quick: { type: "boolean" } } });
  const profile: Profile = values.quick ? "quick" : "release";
  const options = { ...serverOptions(values), profile, identity: await readIdentity() };
  if (!values.quick) console.log("This is the release build. To see edits sooner, use './run dev --quick'.");
  await build(profile);
  rebuildOnEdits(options);
  await serve({ ...options, secrets: developerSecrets() });
});
