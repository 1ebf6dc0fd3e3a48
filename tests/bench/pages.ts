// Times what the site's pages work out on the device, from a press until its result has been painted.
import { chromium, type Page } from "@playwright/test";
import { announce, main } from "../../scripts/command.ts";
import { systemChromium } from "../../scripts/toolchain.ts";
import { dialog } from "../browser/play.ts";
import { button } from "../browser/players.ts";
import { median, printTable, type Row } from "./figures.ts";
import { makeLayoutList } from "./inputs.ts";
import { phone } from "./phone.ts";
import { startWorker } from "./worker.ts";

declare const window: Window & { taken?: Promise<number> };

const PRESSES = 20;
const OWN = ".own-layouts li";

/** Times the next input, until a frame has been painted in which what `selector` finds has changed. */
function watch(selector: string): void {
  const shown = (all = document.querySelectorAll(selector)) => `${all.length} ${all[0]?.outerHTML}`;
  const before = shown();
  window.taken = new Promise((resolve, reject) => {
    setTimeout(reject, 20_000, new Error(`Nothing changed in ${selector}.`));
    const inputs = new AbortController();
    const { port1, port2 } = new MessageChannel();
    const look = () => (shown() === before ? requestAnimationFrame(look) : port2.postMessage(null));
    const begin = ({ timeStamp }: Event) => {
      inputs.abort();
      port1.onmessage = () => resolve(performance.now() - timeStamp);
      requestAnimationFrame(look);
    };
    for (const input of ["click", "keydown", "change"]) {
      addEventListener(input, begin, { capture: true, signal: inputs.signal });
    }
  });
}

async function time(page: Page, selector: string, press: () => Promise<unknown>): Promise<number> {
  await page.evaluate(watch, selector);
  await press();
  return page.evaluate(() => window.taken ?? Number.NaN);
}

async function row(What: string, count: number, once: () => Promise<number>): Promise<Row> {
  const times = [];
  while (times.length < count) times.push(await once());
  return { What, Presses: count, "p50, ms": median(times), "Worst, ms": Math.max(...times) };
}

async function bare(page: Page): Promise<Row[]> {
  await page.goto("data:text/html,<button onclick='this.textContent++'>0</button>");
  return [await row("A button on a bare page", PRESSES, () => time(page, "button", () => page.click("button")))];
}

async function surprises(page: Page): Promise<Row[]> {
  await page.goto("/layouts");
  await button(page, "Surprise me").click();
  const rows = [];
  for (const size of ["Small", "Large"]) {
    await dialog(page).getByText(size, { exact: true }).click();
    const another = () => time(page, ".surprise", () => button(page, "Show another").click());
    rows.push(await row(`Surprise me, ${size.toLowerCase()}`, PRESSES, another));
  }
  return rows;
}

/** Tiles are added and taken away by turns, two at a time, so that each drawing is judged. */
async function editing(page: Page): Promise<Row[]> {
  await page.goto("/layouts/edit");
  const rows = [];
  for (const layout of ["Pebble", "Highlands"]) {
    await button(page, "Start from another layout").click();
    await dialog(page).getByRole("button", { name: layout }).click();
    await page.getByRole("application").focus();
    const toggle = () => time(page, ".verdict", () => page.keyboard.press("Space"));
    rows.push(await row(`A change in the editor, on ${layout}`, PRESSES, toggle));
  }
  return rows;
}

async function importing(page: Page): Promise<Row[]> {
  const boards = makeLayoutList();
  const open = (count: number) => {
    const file = {
      name: "boards.mah",
      mimeType: "text/plain",
      buffer: Buffer.from(JSON.stringify(boards.splice(0, count))),
    };
    return time(page, OWN, () => page.locator("input[type=file]").setInputFiles(file));
  };
  const gallery = async () => {
    await page.locator(".brand").click();
    return time(page, ".gallery li", () => page.locator("a[href='/layouts']").click());
  };
  await page.goto("/layouts");
  return [
    await row("Opening the layouts", 5, gallery),
    await row("Importing one board", 5, () => open(1)),
    await row("Importing 495 more", 1, () => open(495)),
    await row("Opening the layouts, with those 500", 5, gallery),
    await row("Removing them all", 1, async () => {
      await page.locator(".own-layouts > button").click();
      return time(page, OWN, () => page.locator("dialog .danger").click());
    }),
  ];
}

main(async () => {
  announce("Measuring the pages in Chromium...");
  const { url, stop } = await startWorker();
  const browser = await chromium.launch({ executablePath: systemChromium() });
  const rows = [];
  for (const measure of [bare, surprises, editing, importing]) {
    const { page } = await phone(browser, url);
    rows.push(...(await measure(page)));
    await page.close();
  }
  printTable("From a press to its result, with the CPU slowed 4×", rows);
  await browser.close();
  await stop();
});
