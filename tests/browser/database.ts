// The test server's database, for what no request can do.
import { globSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import type { Page } from "@playwright/test";
import { register, someone } from "./players.ts";
import type { TestServer } from "./server.ts";

export function openDatabase({ state }: Pick<TestServer, "state">): DatabaseSync {
  const file = globSync(`${state}/v3/d1/*/*.sqlite`).find((path) => !path.endsWith("metadata.sqlite"));
  return new DatabaseSync(String(file), { timeout: 10_000 });
}

/** Gives the page's browser an account with the operator's role. */
export async function registerOperator(page: Page, server: TestServer, person = someone("Operator")) {
  const account = await register(page, person);
  using database = openDatabase(server);
  database.prepare("UPDATE players SET operator = 1 WHERE email = ?").run(person.email);
  return account;
}
