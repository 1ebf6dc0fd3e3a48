// Runs the commands in docs/operating.md, as they are written there, against a local deployment.
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { OAuth2Server } from "oauth2-mock-server";
import { root } from "../../scripts/paths.ts";
import { expect, shell, test } from "./terminal.ts";

/** The first shell block under a heading, aimed at the local database. */
function commandsFor(heading: string): string {
  const manual = readFileSync(join(root, "docs/operating.md"), "utf8");
  const [, commands] = new RegExp(`# ${heading}\n[^#]*?\`\`\`sh\n(.*?)\`\`\``, "s").exec(manual) ?? [];
  expect(commands, heading).toBeDefined();
  return commands.replaceAll("--remote", "--local");
}

/** A folder in which wrangler finds the project's configuration and a database of its own. */
function operatorsFolder(cwd: string) {
  mkdirSync(cwd, { recursive: true });
  cpSync(join(root, "wrangler.toml"), join(cwd, "wrangler.toml"));
  symlinkSync(join(root, "node_modules"), join(cwd, "node_modules"));
  return { cwd, serve: `./run serve --port 0 --state '${cwd}/.wrangler/state' --var MIN_MOVE_MS:0` };
}

function client(url: string, token?: string) {
  return async (method: string, path: string, body?: object) => {
    const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
    return (await fetch(url + path, { method, headers, body: JSON.stringify(body) })).json();
  };
}
type Client = ReturnType<typeof client>;

const credentials = (who: string) => ({ email: `${who}@example.com`, password: "a long enough password" });

async function signUp(url: string, who: string, name = who): Promise<Client> {
  return client(url, (await client(url)("POST", "/api/auth/register", { ...credentials(who), name })).token);
}

/** One pair in a sprint is enough for a place on its board. */
async function playSprint(player: Client): Promise<string> {
  await player("PATCH", "/api/me", { pro: true });
  const { id, seed } = await player("POST", "/api/games", { game: "mahjong", mode: "sprint" });
  const { legal_moves } = await player("POST", "/api/verify", { game: "mahjong", seed, moves: "" });
  expect(await player("POST", `/api/games/${id}/finish`, { moves: legal_moves[0] })).toMatchObject({ ranked: true });
  return id;
}

async function sprintBoard(url: string): Promise<string[]> {
  const { entries } = await client(url)("GET", "/api/leaderboard?type=mahjong-sprint");
  return entries.map(({ name }: { name: string }) => name);
}

test("the two secrets switch Google sign-in on", async ({ folder, serve, cloudflare, page }) => {
  cloudflare.set({ worker: true });
  const typed = `npx() { printf 'typed-%s' "$4" | node "$TILEFLOW_WRANGLER" "$2" "$3" "$4"; }`;
  await shell(`${typed}\n${commandsFor("Google sign-in")}`, cloudflare);

  const provider = new OAuth2Server();
  await provider.issuer.keys.generate("RS256");
  await provider.start(0, "127.0.0.1");
  try {
    provider.issuer.url = `http://127.0.0.1:${provider.address().port}`;
    const settings = Object.entries({ ...cloudflare.read().secrets, OIDC_ISSUER: provider.issuer.url });
    const { url } = await serve(operatorsFolder(folder).serve + settings.map(([n, v]) => ` --var ${n}:${v}`).join(""));
    expect(await client(url)("GET", "/api/today")).toMatchObject({ google: true });
    await page.goto(`${url}/auth/google`);
    expect(await page.evaluate(async () => (await fetch("/api/me")).json())).toMatchObject({ google: true });
  } finally {
    await provider.stop();
  }
});

test("the operator grants Pro to one player", async ({ folder, serve }) => {
  const operator = operatorsFolder(folder);
  const { url } = await serve(`${operator.serve} --var PRO_ACCESS:granted`);
  const [anna, ben] = [await signUp(url, "anna", "Anna"), await signUp(url, "ben")];
  expect(await anna("PATCH", "/api/me", { pro: true })).toHaveProperty("error");

  expect(await shell(commandsFor("Granting Pro"), operator)).toContain("Anna");

  expect(await anna("POST", "/api/games", { game: "mahjong", mode: "sprint" })).toMatchObject({ mode: "sprint" });
  expect(await ben("GET", "/api/me")).toMatchObject({ pro: false });
});

test("a struck name stays off the boards until the operator puts it back", async ({ folder, serve }) => {
  const operator = operatorsFolder(folder);
  const { url } = await serve(operator.serve);
  const name = `O'Neil "$(x)"`;
  const cheat = await signUp(url, "cheat", name);
  const game = await playSprint(cheat);
  await playSprint(await signUp(url, "ben"));
  expect(await sprintBoard(url)).toEqual([name, "ben"]);

  await shell(commandsFor("Striking a name from the boards").replace("GAME_ID", game), operator);
  await cheat("PATCH", "/api/me", { listed: true });
  await playSprint(cheat);
  expect(await sprintBoard(url)).toEqual(["ben"]);

  await shell(commandsFor("Putting it back").replace("GAME_ID", game), operator);
  expect(await sprintBoard(url)).toEqual([name, "ben"]);
});

test("a backup restores accounts, games, boards and quests into an empty database", async ({ folder, serve }) => {
  const [before, after] = [operatorsFolder(join(folder, "before")), operatorsFolder(join(folder, "after"))];
  const name = "Zoë O'Neil; 李雷";
  const original = await serve(before.serve);
  const anna = await signUp(original.url, "anna", name);
  await playSprint(anna);
  const { games, ...stored } = await anna("GET", "/api/me/export");

  await shell(commandsFor("Backing up"), before);
  cpSync(join(before.cwd, "backup.sql"), join(after.cwd, "backup.sql"));
  await shell(commandsFor("Restoring"), after);

  const { url } = await serve(after.serve);
  const { token } = await client(url)("POST", "/api/auth/login", credentials("anna"));
  const restored = await client(url, token)("GET", "/api/me/export");
  expect(restored).toEqual({ ...stored, games: [{ ...games[0], now: expect.any(Number) }] });
  expect(await sprintBoard(url)).toEqual([name]);
});
