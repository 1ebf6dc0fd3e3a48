import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { root } from "./paths.ts";

/** The parts of wrangler.toml that the scripts read or replace. */
export interface WorkerConfig {
  name: string;
  main: string;
  assets: { directory: string };
  d1_databases: { binding: string; database_name: string; migrations_dir: string }[];
  vars?: Record<string, string>;
}

export function readConfig<Config>(folder: string): Config {
  return parse(readFileSync(join(root, folder, "wrangler.toml"), "utf8")) as Config;
}

/** The Worker's configuration without its build step. */
export function prebuiltConfig(): WorkerConfig {
  const { build: _, ...config } = readConfig<WorkerConfig & { build?: unknown }>(".");
  return config;
}

/** Keeps a local wrangler from calling out: for metrics, a location for `request.cf`, or its own updates. */
export const LOCAL_ONLY = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  WRANGLER_WRITE_LOGS: "false",
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

export const WRANGLER = join(root, "node_modules/wrangler/bin/wrangler.js");
