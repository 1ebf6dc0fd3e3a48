// The service worker, against a host that is really taken down, and really given a new release.

import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { formatter } from "../../frontend/catalogue.ts";
import { chosenProfile, outputs } from "../../scripts/paths.ts";
import { startServer } from "../../scripts/server.ts";
import { counts, dialog, goHome, playSome, SEED, saved, seated, sit, tool } from "./play.ts";
import { chooseLanguage, heading } from "./players.ts";
import { test as base, expect } from "./server.ts";

const BUILT = outputs[chosenProfile].site;

/** The next release's wasm calls for another message, of the same length, where the first says "Take your time." */
const NEW_WASM = ["home-heading", "home-refused"] as const;

interface Host {
  stop(): Promise<void>;
  /** Replaces the site with a release in which the wasm differs and every hashed file has a new name. `spoil` can damage it first. */
  upgrade(spoil?: (site: string) => void): Promise<void>;
  url: string;
}

function writeNextRelease(site: string): void {
  cpSync(BUILT, site, { recursive: true });
  const assets = readdirSync(join(site, "assets"));
  for (const file of ["index.html", "service-worker.js", ...assets.map((name) => `assets/${name}`)]) {
    const path = join(site, file);
    if (file.endsWith(".wasm")) {
      writeFileSync(path, readFileSync(path, "latin1").replaceAll(...NEW_WASM), "latin1");
      continue;
    }
    const renamed = readFileSync(path, "utf8").replaceAll(/\/assets\/(?=\w)/g, "/assets/next-");
    writeFileSync(path, renamed.replace(/tileflow-[0-9a-f]{16}/, "tileflow-next"));
  }
  for (const name of assets) renameSync(join(site, "assets", name), join(site, "assets", `next-${name}`));
}

const test = base.extend<{ host: Host }>({
  host: async ({ problems }, use, { outputDir }) => {
    problems.allow(/net::ERR_.*\/api\//);
    const state = join(outputDir, "state");
    let server = await startServer({ state });
    const { url } = server;
    const upgrade: Host["upgrade"] = async (spoil) => {
      const site = join(outputDir, "site");
      writeNextRelease(site);
      spoil?.(site);
      await server.stop();
      server = await startServer({ state, site, port: Number(new URL(url).port), migrate: false });
    };
    await use({ url, upgrade, stop: () => server.stop() });
    await server.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
  serviceWorkers: "allow",
});

async function visit(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Resolves with how the new service worker's installation ended. */
const lookForUpdate = (page: Page) =>
  page.evaluate(async () => {
    const { installing } = (await (
      await navigator.serviceWorker.ready
    ).update()) as unknown as ServiceWorkerRegistration;
    while (installing && !["activated", "redundant"].includes(installing.state)) {
      await new Promise((changed) => installing.addEventListener("statechange", changed));
    }
    return installing?.state;
  });

const releaseOf = async (page: Page) =>
  (await page.locator("script[type=module]").getAttribute("src"))?.includes("next-") ? "next" : "first";

/** The hint comes from the coach's Web Worker when there is no server. */
async function matchHintedPair(page: Page): Promise<void> {
  await tool(page, "Hint").click();
  const hinted = page.locator("[data-mark=hint]");
  await expect(hinted).toHaveCount(2);
  for (const tile of await hinted.elementHandles()) await tile.click();
}

async function openSettings(page: Page): Promise<void> {
  if (new URL(page.url()).pathname !== "/") await goHome(page);
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
}

test("after one visit, both games, the coach and the other pages work with no server", async ({ page, host }) => {
  await visit(page, "/");
  await host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");

  await sit(page, "/merge");
  await playSome(page, 3);
  await expect(counts(page)).toContainText("3 slides");

  await sit(page, "/mahjong");
  await matchHintedPair(page);
  await expect(page.locator(".counts")).toContainText("142 tiles left");

  await openSettings(page);
});

test("a new release leaves an open game alone, and the next load has all of it", async ({ page, host }) => {
  await visit(page, `/mahjong/deal/${SEED}/turtle`);
  await seated(page);
  await host.upgrade();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  expect(await lookForUpdate(page)).toBe("activated");

  // The host no longer has this page's coach or its other pages, and neither has been loaded yet.
  await matchHintedPair(page);
  const { moves } = await saved(page);
  await openSettings(page);
  expect(await releaseOf(page)).toBe("first");

  await host.stop();
  await sit(page, `/mahjong/deal/${SEED}/turtle`);
  expect(await releaseOf(page)).toBe("next");
  await expect(page.locator(".counts")).toContainText("142 tiles left");
  expect(await saved(page)).toMatchObject({ moves });
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual(["tileflow-next"]);
});

const keptLanguages = (page: Page, release: string) =>
  page.evaluate(async (release) => {
    const name = (await caches.keys()).find((name) => name.match(release)) ?? "";
    const files = await (await caches.open(name)).keys();
    return files.flatMap(({ url }) => url.match(/-advice-(.+)\.txt$/)?.[1] ?? []).sort();
  }, release);

test("only the chosen language is kept, through a change and a new release", async ({ page, host, problems }) => {
  problems.allow(/net::ERR_.*-fr\.txt/);
  const de = formatter("de");
  await visit(page, "/settings");
  expect(await keptLanguages(page, "tileflow")).toEqual(["en"]);
  await chooseLanguage(page, "Deutsch");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL.endsWith("?de"));
  await host.upgrade();
  expect(await lookForUpdate(page)).toBe("activated");
  expect(await keptLanguages(page, "next")).toEqual(["de"]);

  await host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await sit(page, "/mahjong");
  expect(await releaseOf(page)).toBe("next");
  await tool(page, de("tool-hint")).click();
  await expect(page.locator("[data-mark=hint]")).toHaveCount(2);
  await page.goto("/settings");
  await chooseLanguage(page, "Français");
  await expect(dialog(page)).toContainText(de("settings-language-offline"));
});

test("one reload shows a new release, with its own wasm", async ({ page, host }) => {
  await visit(page, "/");
  await expect(heading(page)).toHaveText("Take your time.");
  await host.upgrade();
  await page.reload();
  await expect(heading(page)).toHaveText("Not counted");
});

test("a host that never answers does not keep the game from starting", async ({ page, host }) => {
  await visit(page, "/");
  await host.stop();
  const sockets: Socket[] = [];
  const silent = createServer((socket) => sockets.push(socket)).listen(Number(new URL(host.url).port), "127.0.0.1");
  await once(silent, "listening");
  await sit(page, "/mahjong");
  await page.reload();
  await seated(page);
  for (const socket of sockets) socket.destroy();
  silent.close();
});

test("an old tab keeps its files while a new tab runs the new release", async ({ page, context, host }) => {
  await visit(page, "/");
  await host.upgrade();
  await lookForUpdate(page);
  const newTab = await context.newPage();
  await sit(newTab, "/mahjong");
  expect(await releaseOf(newTab)).toBe("next");

  await openSettings(page);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
});

test("a release with a file missing is not taken, and the page is not stored in its place", async ({ page, host }) => {
  await visit(page, "/");
  await host.upgrade((site) => {
    const coach = readdirSync(join(site, "assets")).filter((name) => name.startsWith("next-coach_bg"));
    rmSync(join(site, "assets", coach[0]));
  });
  expect(await lookForUpdate(page)).toBe("redundant");

  const storedPages = await page.evaluate(async () => {
    const cache = await caches.open("tileflow-next");
    return (await cache.matchAll()).filter((reply) => reply.headers.get("Content-Type")?.includes("html")).length;
  });
  expect(storedPages).toBe(0);
  await host.stop();
  await sit(page, "/mahjong");
  expect(await releaseOf(page)).toBe("first");
});

test("Chromium finds the site installable, and the API is left to the network", async ({ page }) => {
  await visit(page, "/");
  const devtools = await page.context().newCDPSession(page);
  expect(await devtools.send("Page.getAppManifest")).toMatchObject({ errors: [] });
  // Playwright's contexts are private windows, where nothing can be installed.
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const health = await page.goto("/api/health");
  expect(health?.fromServiceWorker()).toBe(false);
  expect(await health?.json()).toMatchObject({ status: "ok" });
});

test("the large-print tiles can be chosen for the first time with no network", async ({ page, host }) => {
  await visit(page, "/");
  await host.stop();
  await page.goto("/settings");
  await page.getByRole("button", { name: "Large print" }).click();
  await sit(page, "/mahjong");
  await expect(page.locator(".mould").first()).toHaveCSS("background-image", /assets\/large-print/);
  // The tiles have this only once the sheet has been loaded.
  await expect(page.locator("[data-tile='0']")).toHaveCSS("background-image", /blob:/);
});
