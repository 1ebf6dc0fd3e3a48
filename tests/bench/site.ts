// Measures the site in Chromium, as a phone: a small screen, and the CPU slowed 4×.
import { brotliCompressSync } from "node:zlib";
import { type Browser, chromium, type Page, type Response } from "@playwright/test";
import { announce, main } from "../../scripts/command.ts";
import { systemChromium } from "../../scripts/toolchain.ts";
import { KEYS, playMergeOut, seated, sit, tile } from "../browser/play.ts";
import { median, printTable, quantile, type Row, sum, target } from "./figures.ts";
import { makeRounds, type Round } from "./inputs.ts";
import { startWorker } from "./worker.ts";

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
/** Longer than a slide's animation, so that one move's work is not counted in the next. */
const BETWEEN_MOVES_MS = 300;
const PRESS_MS = 80;

async function phone(browser: Browser, baseURL: string, serviceWorkers: "allow" | "block" = "block") {
  const screen = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
  const page = await browser.newPage({ baseURL, serviceWorkers, ...screen });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return { page, devtools };
}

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
    const { page, devtools } = await phone(browser, url, "allow");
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

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur: number;
  /** The thread's CPU time, which holds the slowing down but not the waits for other processes. */
  tdur?: number;
  args: { data?: { type?: string } };
}

/** For each input, the main thread's work from the start of its task until the next frame is handed over. */
function workPerInput(trace: TraceEvent[], input: string): number[] {
  const inputs = trace.filter(({ name, args }) => name === "EventDispatch" && args.data?.type === input);
  const onMain = trace.filter(({ pid, tid }) => pid === inputs[0].pid && tid === inputs[0].tid);
  const named = (wanted: string) => onMain.filter(({ name }) => name === wanted).sort((a, b) => a.ts - b.ts);
  const [tasks, commits] = [named("RunTask"), named("Commit")];
  return inputs.map((event) => {
    const painted = commits.find(({ ts }) => ts > event.ts)?.ts ?? Infinity;
    return sum(tasks.filter(({ ts, dur }) => ts + dur > event.ts && ts <= painted).map(({ tdur }) => tdur ?? 0)) / 1000;
  });
}

async function traced(browser: Browser, page: Page, input: string, steps: (() => Promise<void>)[]): Promise<number[]> {
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  for (const step of steps) {
    await step();
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_MOVES_MS));
  }
  return workPerInput(JSON.parse(String(await browser.stopTracing())).traceEvents, input);
}

/** As with a hand, the pointer arrives and presses some frames before the click. */
async function click(page: Page, x: number, y: number): Promise<void> {
  await page.mouse.move(x, y);
  await page.mouse.click(x, y, { delay: PRESS_MS });
}

async function moves(browser: Browser, url: string, { merge, mahjong }: Round): Promise<Row[]> {
  const { page } = await phone(browser, url);
  await sit(page, `/merge/deal/${merge.seed}`);
  const keys = [...merge.moves.slice(0, 120)].map((move) => () => page.keyboard.press(KEYS[move as keyof typeof KEYS]));
  const slides = await traced(browser, page, "keydown", keys);
  await page.locator(".counts").getByText("120 slides").waitFor();

  await sit(page, `/mahjong/deal/${mahjong.seed}/turtle`);
  // The places are read first, so that no script of the benchmark's runs in the page during the trace.
  const taps = [];
  for (const id of mahjong.moves.split(/[ -]/)) {
    const { x, y, width, height } = await tile(page, id).evaluate((tile) => tile.getBoundingClientRect().toJSON());
    taps.push(() => click(page, x + width / 2, y + height / 2));
  }
  const clicks = await traced(browser, page, "click", taps);
  await page
    .locator(".counts")
    .getByText(/^0 tiles left/)
    .waitFor();

  await page.goto("about:blank");
  await page.setContent("<button onclick='this.textContent++' style='width:300px;height:300px'>0</button>");
  const presses = Array.from({ length: 72 }, (_, index) => () => click(page, 20 + 3 * index, 100));
  const floor = await traced(browser, page, "click", presses);
  await page.close();

  const kinds = {
    "The floor: a bare page whose button counts clicks": floor,
    "Merge: a slide": slides,
    "Mahjong: selecting a tile": clicks.filter((_, index) => index % 2 === 0),
    "Mahjong: matching a pair": clicks.filter((_, index) => index % 2 === 1),
  };
  return Object.entries(kinds).map(([Move, times]) => {
    const p95 = quantile(times, 0.95);
    return { Move, Moves: times.length, "p50, ms": median(times), "p95, ms": p95, Target: target(p95, 16, " ms") };
  });
}

main(async () => {
  announce("Measuring the site in Chromium...");
  const [round] = makeRounds();
  const { url, stop } = await startWorker();
  const browser = await chromium.launch({ executablePath: systemChromium() });
  const bytes = [await bytesToStart(browser, url, "merge"), await bytesToStart(browser, url, "mahjong")];
  printTable("Everything fetched to start a game", bytes);
  printTable("API requests for one daily", await requestsPerGame(browser, url));
  printTable("Loading Mahjong at 1.6 Mbit/s and 150 ms, with the CPU slowed 4×", await pageLoads(browser, url));
  printTable("Main-thread work to paint a move, with the CPU slowed 4×", await moves(browser, url, round));
  await browser.close();
  await stop();
});
