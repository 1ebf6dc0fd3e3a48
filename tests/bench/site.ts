// Measures what the site fetches, and how soon it is ready.
import { brotliCompressSync } from "node:zlib";
import { type Browser, chromium, type Page, type Response } from "@playwright/test";
import { announce, main } from "../../scripts/command.ts";
import { systemChromium } from "../../scripts/toolchain.ts";
import { recordCalls } from "../browser/network.ts";
import { playMergeOut, seated, sit } from "../browser/play.ts";
import { median, printTable, type Row, sum, target } from "./figures.ts";
import { phone } from "./phone.ts";
import { startWorker } from "./worker.ts";

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

async function bytesToStart(browser: Browser, url: string, game: string): Promise<Row> {
  const { page } = await phone(browser, url);
  const files: Response[] = [];
  page.on("response", (file) => !/\/api\/|^(data|blob):/.test(file.url()) && files.push(file));
  await sit(page, `/${game}`);
  const sizes = await Promise.all(files.map(async (file) => brotliCompressSync(await file.body()).length));
  await page.close();
  const kilobytes = sum(sizes) / 1000;
  return { Game: game, Files: sizes.length, "KB, with brotli": kilobytes, Target: target(kilobytes, 220, "") };
}

/** From the home page, through a game, and home again. The player's own calls to the coach are not the page's. */
async function requestsPerGame(browser: Browser, baseURL: string, address: string): Promise<Row[]> {
  const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await page.goto("/", { waitUntil: "networkidle" });
  const calls = recordCalls(page);
  await page.locator(`a[href="${address}"]`).click();
  await seated(page);
  await playMergeOut(page);
  await page.getByText("Verified and counted").waitFor();
  await page.getByRole("link", { name: "Done" }).click();
  await page.waitForTimeout(500);
  await page.close();
  return [...Map.groupBy(calls, String)].map(([Request, { length }]) => ({ Game: address, Request, Count: length }));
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
  const requests = [await requestsPerGame(browser, url, "/merge"), await requestsPerGame(browser, url, "/merge/daily")];
  printTable("API requests for one game, once the site has loaded", requests.flat());
  printTable("Loading Mahjong at 1.6 Mbit/s and 150 ms, with the CPU slowed 4×", await pageLoads(browser, url));
  await browser.close();
  await stop();
});
