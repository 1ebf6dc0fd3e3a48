// Measures the painting of moves in counted games, by every kind of input, beside a bare page that gets the same input.
import { randomInt } from "node:crypto";
import { setTimeout as wait } from "node:timers/promises";
import { type Browser, chromium, expect, type Page } from "@playwright/test";
import { announce, main } from "../../scripts/command.ts";
import { systemChromium } from "../../scripts/toolchain.ts";
import { api, KEYS, saved, sit, switchProOn, tile, tool, verified } from "../browser/play.ts";
import { median, printTable, quantile, type Row, target } from "./figures.ts";
import { measure, type Work } from "./frames.ts";
import { type Phone, phone } from "./phone.ts";
import { startWorker } from "./worker.ts";

/** As with a hand, a press begins some frames before it ends. */
const PRESS_MS = 80;
const SETTLE_MS = 500;
const SLIDES = 150;
const FLOOR_INPUTS = 40;
/** The usual layout, and the largest. */
const BOARDS = ["/mahjong", "/mahjong/layout/highlands"];
const SWIPES = { L: [-40, 0], R: [40, 0], U: [0, -40], D: [0, 40] };

type Direction = keyof typeof KEYS;
type Point = { x: number; y: number };
type Target = Point & { id: number };

/** A way to make a move, which is a direction in merge and a tile in Mahjong. */
interface Hand<Move> {
  name: string;
  /** The event at which the move begins. */
  event: string;
  /** The one at which a bare page would act. */
  floorEvent: string;
  touch?: boolean;
  make: (device: Phone, move: Move) => Promise<unknown>;
}

async function finger({ devtools }: Phone, path: Point[]): Promise<void> {
  for (const [index, point] of path.entries()) {
    await devtools.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [point] });
    await wait(PRESS_MS);
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const MERGE_HANDS: Hand<Direction>[] = [
  {
    name: "swipe",
    event: "pointermove",
    floorEvent: "pointermove",
    touch: true,
    make: (device, direction) => {
      const along = (part: number) => ({ x: 195 + part * SWIPES[direction][0], y: 400 + part * SWIPES[direction][1] });
      return finger(device, [0, 1].map(along));
    },
  },
  {
    name: "key",
    event: "keydown",
    floorEvent: "keydown",
    make: ({ page }, direction) => page.keyboard.press(KEYS[direction], { delay: PRESS_MS }),
  },
];

const MAHJONG_HANDS: Hand<Target>[] = [
  {
    name: "tap",
    event: "touchend",
    floorEvent: "click",
    touch: true,
    make: (device, { x, y }) => finger(device, [{ x, y }]),
  },
  {
    name: "click",
    event: "click",
    floorEvent: "click",
    make: async ({ page }, { x, y }) => {
      await page.mouse.move(x, y);
      await page.mouse.click(x, y, { delay: PRESS_MS });
    },
  },
  {
    name: "key",
    event: "keydown",
    floorEvent: "click",
    make: async ({ page }, { id }) => {
      await page.evaluate((id) => document.querySelector<HTMLElement>(`[data-tile="${id}"]`)?.focus(), id);
      await wait(PRESS_MS);
      await page.keyboard.press("Enter", { delay: PRESS_MS });
    },
  },
];

/** Random slides, which crowd the board as a beginner does, up to the one before the game would end. */
async function randomSlides(page: Page, most: number): Promise<Direction[]> {
  const { seed } = await saved(page);
  const slides: Direction[] = [];
  while (slides.length <= most) {
    const { legal_moves } = await api(page, "verify", { game: "merge", seed, moves: slides.join("") });
    if (legal_moves.length === 0) break;
    slides.push(legal_moves[randomInt(legal_moves.length)]);
  }
  return slides.slice(0, -1);
}

/** The tiles of a winning line, read ahead so that no script of the benchmark's looks for them during the trace. */
async function winningLine(page: Page): Promise<Target[]> {
  const { solution } = await api(page, "analyze-board", (await verified(page)).state);
  const tiles = [];
  for (const id of solution?.flat() ?? []) {
    const { x, y, width, height } = await tile(page, id).evaluate((tile) => tile.getBoundingClientRect().toJSON());
    tiles.push({ id, x: x + width / 2, y: y + height / 2 });
  }
  return tiles;
}

interface Game<Move> {
  /** Opens the game, and gives the moves to make. */
  prepare: (page: Page) => Promise<Move[]>;
  /** Loads it again. Locators leave listeners of their own in a page, which would be counted as its work. */
  reload: (page: Page) => Promise<unknown>;
  check: (page: Page, moves: Move[]) => Promise<void>;
}

function counted<Move>(address: string, coached: boolean, plan: Game<Move>["prepare"], check: Game<Move>["check"]) {
  return {
    async prepare(page: Page) {
      await sit(page, address);
      if (coached) {
        await switchProOn(page);
        await sit(page, address);
        await tool(page, "Coach").click();
        await expect(page.locator(".coach:not(.stale)")).toBeVisible();
      }
      return plan(page);
    },
    async reload(page: Page) {
      await page.reload({ waitUntil: "networkidle" });
      const ready = coached ? ".coach:not(.stale)" : ".counts";
      await expect.poll(() => page.evaluate((ready) => !!document.querySelector(ready), ready)).toBe(true);
    },
    check,
  };
}

class Bench {
  readonly browser: Browser;
  readonly url: string;

  constructor(browser: Browser, url: string) {
    this.browser = browser;
    this.url = url;
  }

  /** Each series has a new device, so its first moves run cold code, as a player's do. */
  async series<Move>(hand: Hand<Move>, { prepare, reload, check }: Game<Move>): Promise<Work[]> {
    const device = await phone(this.browser, this.url, { hasTouch: hand.touch, isMobile: hand.touch });
    const moves = await prepare(device.page);
    let work: Work[] = [];
    if (moves.length > 0) {
      await reload(device.page);
      const steps = moves.map((move) => () => hand.make(device, move));
      work = await measure(device.page, hand.event, steps);
      await check(device.page, moves);
    }
    await device.page.close();
    return work;
  }

  floor<Move>(hand: Hand<Move>, move: Move): Promise<Work[]> {
    const html = `<meta name="viewport" content="width=device-width">
      <button data-tile="0" style="width:100%;height:90vh;touch-action:none"
        on${hand.floorEvent}="this.textContent++" on${hand.event}="">0</button>`;
    return this.series(hand, {
      prepare: async () => Array<Move>(FLOOR_INPUTS).fill(move),
      async reload(page) {
        await page.goto(`data:text/html,${encodeURIComponent(html)}`);
        await page.evaluate(() => document.querySelector("button")?.focus());
        await wait(SETTLE_MS);
      },
      check: (page) => expect(tile(page, 0)).toHaveText(String(FLOOR_INPUTS)),
    });
  }

  async merge(hand: Hand<Direction>, coached = false): Promise<Row[]> {
    const work: Work[] = [];
    const plan = (page: Page) => randomSlides(page, SLIDES - work.length);
    const game = counted("/merge", coached, plan, async (page, slides) => {
      expect((await saved(page)).moves).toBe((coached ? "H" : "") + slides.join(""));
    });
    while (work.length < SLIDES) work.push(...(await this.series(hand, game)));
    return [row("Slide", hand.name, coached, work, await this.floor(hand, "L"))];
  }

  async mahjong(hand: Hand<Target>, coached = false): Promise<Row[]> {
    const work: Work[] = [];
    for (const address of BOARDS) {
      const game = counted(address, coached, winningLine, async (page) => {
        expect((await verified(page)).outcome).toBe("won");
      });
      // The coach cannot see to the end of every deal.
      for (const before = work.length; work.length === before; ) work.push(...(await this.series(hand, game)));
    }
    const floor = await this.floor(hand, { id: 0, x: 195, y: 400 });
    const half = (parity: number) => work.filter((_, index) => index % 2 === parity);
    return ["Select", "Match"].map((move, parity) => row(move, hand.name, coached, half(parity), floor));
  }
}

function row(move: string, hand: string, coached: boolean, work: Work[], floor: Work[]): Row {
  const answers = (of: Work[]) => of.map(({ answer }) => answer);
  const p95 = quantile(answers(work), 0.95);
  const later = work.map(({ later }) => later);
  return {
    Move: `${move}, by ${hand}${coached ? ", coached" : ""}`,
    Moves: work.length,
    p50: median(answers(work)),
    p95,
    Target: target(p95, 16, ""),
    "Floor, p50": median(answers(floor)),
    "Floor, p95": quantile(answers(floor), 0.95),
    "Heaviest later frame, p95": quantile(later, 0.95),
  };
}

main(async () => {
  announce("Measuring moves in Chromium, for about a quarter of an hour...");
  const { url, stop } = await startWorker();
  const bench = new Bench(await chromium.launch({ executablePath: systemChromium() }), url);
  const rows: Row[] = [];
  for (const hand of MERGE_HANDS) rows.push(...(await bench.merge(hand)));
  rows.push(...(await bench.merge(MERGE_HANDS[0], true)));
  for (const hand of MAHJONG_HANDS) rows.push(...(await bench.mahjong(hand)));
  rows.push(...(await bench.mahjong(MAHJONG_HANDS[0], true)));
  printTable("Main-thread work to paint a move, in ms, with the CPU slowed 4×", rows);
  await bench.browser.close();
  await stop();
});
