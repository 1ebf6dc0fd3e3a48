// Measures what the site fetches, and how soon it is ready.
import { brotliCompressSync } from "node:zlib";
import { type Browser, chromium, type Page, type Response } from "@playwright/test";
import { announce, main } from "../../scripts/command.ts";
import { systemChromium } from "../../scripts/toolchain.ts";
import { playMergeOut, seated, sit } from "../browser/play.ts";
import { median, printTable, type Row, sum, target } from "./figures.ts";
import { phone } from "./phone.ts";
import { startWorker } from "./worker.ts";

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

async function bytesToStart(browser: Browser, url: string, game: string): Promise<Row> {
  const { page } = await phone(browser, url);
  const files: Response[] = [];
  page.on("response", (file) => !/\/api\/|^data:/.test(file.url()) && files.push(file));
  await sit(page, `/${game}`);
  const sizes = await Promise.all(files.map(async (file) => brotliCompressSync(await file.body()).length));
  await page.close();
  const kilobytes = sum(sizes) / 1000;
  return { Game: game, Files: sizes.length, "KB, with brotli": kilobytes, Target: target(kilobytes, 200, "") };
}

/** From the home page, through the merge daily, and home again. The player's own calls to the coach are not the page's. */
async function requestsPerGame(browser: Browser, baseURL: string): Promise<Row[]> {
  const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await sit(page, "/merge");
  const calls: string[] = [];
  page.on("request", (request) => {
    const path = new URL(request.url()).pathname.replace(/[0-9a-f]{32}/, "{id}");
    if (path.startsWith("/api/")) calls.push(`${request.method()} ${path}`);
  });
  await page.goto("/", { waitUntil: "networkidle" });
  await page.locator('a[href="/merge/daily"]').click();
  await seated(page);
  await playMergeOut(page);
  await page.getByRole("link", { name: "Done" }).click();
  await page.waitForTimeout(500);
  await page.close();
  return [...Map.groupBy(calls, String)].map(([Request, { length }]) => ({ Request, Count: length }));
}

/** Milliseconds from the navigation to the first paint and to a board that can be played, and the layout shift. */
async function load(page: Page): Promise<number[]> {
  await page.goto("/mahjong", { waitUntil: "commit" });
  const board = await page.waitForFunction(() => document.querySelector("[data-tile]") && performance.now());
  const paint = await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint")[0]?.startTime);
  await page.waitForTimeout(500);
  const shifts: number[] = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().map((entry) => entry.toJSON().value);
  });
  return [await paint.jsonValue(), Number(await board.jsonValue()), sum(shifts)];
}

async function pageLoads(browser: Browser, url: string): Promise<Row[]> {
  const visits: Record<string, number[][]> = { "First visit": [], "Later visit": [] };
  for (let pass = 0; pass < 5; pass++) {
    const { page, devtools } = await phone(browser, url, { serviceWorkers: "allow" });
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
    visits["First visit"].push(await load(page));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    visits["Later visit"].push(await load(page));
    await page.close();
  }
  return Object.entries(visits).map(([Visit, loads]) => {
    const [paint, board, shift] = [0, 1, 2].map((figure) => median(loads.map((figures) => figures[figure])));
    return { Visit, "First paint, ms": paint, "Board ready, ms": board, "Layout shift": shift };
  });
}

main(async () => {
  announce("Measuring the site in Chromium...");
  const { url, stop } = await startWorker();
  const browser = await chromium.launch({ executablePath: systemChromium() });
  const bytes = [await bytesToStart(browser, url, "merge"), await bytesToStart(browser, url, "mahjong")];
  printTable("Everything fetched to start a game", bytes);
  printTable("API requests for one daily", await requestsPerGame(browser, url));
  printTable("Loading Mahjong at 1.6 Mbit/s and 150 ms, with the CPU slowed 4×", await pageLoads(browser, url));
  await browser.close();
  await stop();
});
