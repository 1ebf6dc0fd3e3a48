// Playing both games as a person does: with keys and clicks, reading the page.
import { randomBytes } from "node:crypto";
import type { Locator, Page } from "@playwright/test";
import { expect } from "./server.ts";

export const SEED = "000102030405060708090a0b0c0d0e0f";
export const MAHJONG_DEAL = `/mahjong/deal/${SEED}/turtle`;
/** A new server's first Mahjong daily waits to be chosen, which takes a loaded machine a while. */
const DEALING_MS = 60_000;
export const KEYS = { L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown" };

export const tile = (page: Page, id: number | string) => page.locator(`[data-tile="${id}"]`);
export const tool = (page: Page, name: string) =>
  page.locator(".table > div").getByRole("button", { name, exact: true });
export const dialog = (page: Page, name?: string) => page.getByRole("dialog", { name });
export const press = (page: Page, name: string) => dialog(page).getByRole("button", { name }).click();
export const startButton = (page: Page) => page.getByRole("button", { name: "Start", exact: true });
export const counts = (page: Page) => page.locator(".counts");
export const goHome = (page: Page) => page.getByRole("link", { name: "Home" }).click();

/** After a slow frame, Yew puts off its next work by a task. This comes behind that, even while the clock is stopped. */
const caughtUp = (page: Page) => page.evaluate("scheduler.postTask(() => {}, { priority: 'background' })");

/** Opens a game, past its introduction and a daily's Start button, and waits for its board. */
export async function sit(page: Page, address: string) {
  await page.goto(address);
  await seated(page);
}

export async function seated(page: Page) {
  const skip = page.getByRole("button", { name: "Skip" });
  await expect(counts(page).or(skip).or(startButton(page))).toBeVisible();
  if (await skip.isVisible()) await skip.click();
  // Start goes away by itself if the daily was begun on another device, and comes back if the dealing takes too long.
  await expect(async () => {
    await startButton(page).evaluateAll((buttons) => (buttons[0] as HTMLElement | undefined)?.click());
    expect(await counts(page).isVisible()).toBe(true);
  }).toPass({ timeout: DEALING_MS, intervals: [100] });
  await caughtUp(page);
}

/** Every player's saves on the device, each with its setup spelt out as the API does. */
export async function saves(page: Page) {
  await caughtUp(page);
  const stored = await page.evaluate(() => Object.entries<string>({ ...localStorage }));
  return stored
    .filter(([key]) => key.startsWith("tileflow.game."))
    .map(([, text]) => {
      const save = JSON.parse(text);
      const { puzzle, seed } = save.setup;
      return { ...save, seed, game: puzzle.mahjong ? "mahjong" : "merge", layout: puzzle.mahjong };
    });
}

const addressParts = (page: Page) => new URL(page.url()).pathname.split("/").slice(1);

/** The save of the game that is open. A practice deal has none until it is touched. */
export async function saved(page: Page) {
  const [game, way, detail] = addressParts(page);
  const latestFirst = (await saves(page)).sort((one, other) => other.played_at - one.played_at);
  return latestFirst.find((save) => {
    if (way === "game") return save.id === detail;
    const isDaily = way === "daily" || way === "mini";
    if (save.game !== game || (save.fate && !isDaily)) return false;
    if (isDaily || way === "sprint") return save.mode === way && (!detail || save.date === detail);
    if (way === "deal") return save.seed === detail;
    const isOnLayout = game === "merge" || save.layout === (detail ?? "turtle");
    return save.mode === "practice" && isOnLayout && save.origin.uncounted !== "known_deal";
  });
}

/** Opens a game that is not counted, with these moves already played. */
export async function sitAt(page: Page, game: string, seed: string, moves: string) {
  const save = {
    version: 2,
    id: randomBytes(16).toString("hex"),
    setup: { puzzle: game === "merge" ? game : { mahjong: "turtle" }, seed, rules: 1 },
    mode: "practice",
    origin: { uncounted: "known_deal" },
    moves,
    played_ms: 0,
    played_at: Date.now(),
    assisted: false,
  };
  await page.goto("/robots.txt");
  await page.evaluate((save) => {
    const owner = localStorage["tileflow.owner"] ?? "0".repeat(32);
    localStorage[`tileflow.game.${save.id}`] = JSON.stringify({ ...save, owner });
  }, save);
  await sit(page, `/${game}/game/${save.id}`);
}

export async function api(page: Page, path: string, data?: object) {
  const reply = await page.request.fetch(`/api/${path}`, { method: data ? "POST" : "GET", data, timeout: DEALING_MS });
  expect(reply.ok(), await reply.text()).toBe(true);
  return reply.json();
}

/** What the server makes of the open game's save. */
export async function verified(page: Page) {
  const { game, seed, moves, layout } = await saved(page);
  return api(page, "verify", { game, seed, moves, layout });
}

/** The merge board on the screen, in the API's form. */
export async function shownBoard(page: Page) {
  await caughtUp(page);
  return page.locator(".merge-board:not(:has([aria-busy]))").evaluate(async (board) => {
    await Promise.allSettled(board.getAnimations({ subtree: true }).map((animation) => animation.finished));
    const cells = [...board.querySelectorAll("[role=cell]")].map((cell) => cell.getBoundingClientRect());
    const rows = Array.from({ length: 6 }, () => Array<number | string | null>(7).fill(null));
    for (const piece of board.querySelectorAll(".pieces > *")) {
      const { x, y } = piece.getBoundingClientRect();
      const cell = cells.findIndex((place) => Math.hypot(place.x - x, place.y - y) < 1);
      const text = piece.textContent.replace("−", "-");
      rows[Math.floor(cell / 7)][cell % 7] = /\d/.test(text) ? Number(text) : text;
    }
    return rows;
  });
}

/** The Mahjong tiles on the screen, by id. All flowers are of one type, as are all seasons. */
export const shownTiles = (page: Page) =>
  page.locator("[data-tile]").evaluateAll((tiles) =>
    tiles.map(({ className, dataset }) => {
      const picture = Number(className.match(/p(\d+)/)?.[1]);
      return { id: Number(dataset.tile), type: picture < 34 ? picture : picture < 38 ? 34 : 35, state: dataset.state };
    }),
  );

/** The Mahjong board on the screen, in the API's form. */
export async function shownPosition(page: Page) {
  const [, way, ...rest] = addressParts(page);
  const layout = (await saved(page))?.layout ?? (way ? rest.at(-1) : "turtle");
  const { places } = await api(page, `layouts/${layout}`);
  const left = (await shownTiles(page)).filter(({ state }) => state !== "gone");
  return { tiles: left.map(({ id, type }) => ({ id, type, ...places[id] })) };
}

export async function match(page: Page, pair: string | number[]) {
  for (const id of typeof pair === "string" ? pair.split("-") : pair) await tile(page, id).click();
}

/** With no pointer, for tests that are about what comes after. */
export async function matchQuickly(page: Page, pair: number[]) {
  for (const id of pair) await tile(page, id).dispatchEvent("click", { detail: 1 });
}

/** The ids of the tiles that have a mark. */
export const marked = (page: Page, mark = "hint") =>
  page.locator(`[data-mark=${mark}]`).evaluateAll((all) => all.map((each) => Number(each.dataset.tile)));

export async function freePairs(page: Page) {
  await caughtUp(page);
  const free = (await shownTiles(page)).filter(({ state }) => state === "free");
  return free.flatMap((one) =>
    free.filter((other) => other.type === one.type && other.id > one.id).map((other) => [one.id, other.id]),
  );
}

async function slideSomehow(page: Page, keys: string[]) {
  const count = () => counts(page).locator("b").first().textContent();
  const before = await count();
  for (const key of keys) {
    await page.keyboard.press(key);
    await caughtUp(page);
    if ((await count()) !== before) return;
  }
  throw new Error("No key made a slide.");
}

/** Plays legal moves, with no request: the first that it finds or, with `choice` -1, the last. */
export async function playSome(page: Page, count: number, choice = 0) {
  const keys = choice ? Object.values(KEYS).reverse() : Object.values(KEYS);
  for (let played = 0; played < count; played++) {
    if (addressParts(page)[0] === "merge") await slideSomehow(page, keys);
    else await match(page, (await freePairs(page)).at(choice) ?? "no pair");
  }
}

/** Follows the coach's endpoint until the game ends, which is nearly always with 67. */
export async function playMergeOut(page: Page) {
  for (let state = { board: await shownBoard(page) }; ; { state } = await verified(page)) {
    const { best } = await api(page, "analyze-merge", state);
    if (!best) return;
    await page.keyboard.press(KEYS[best as keyof typeof KEYS]);
  }
}

/** Clears the board with the solver's pairs. `take` plays one. */
export async function clearBoard(page: Page, take = (pair: number[]) => match(page, pair)) {
  while ((await freePairs(page)).length > 0) {
    const { solution, moves } = await api(page, "analyze-board", await shownPosition(page));
    for (const pair of solution ?? [moves[0].tiles]) await take(pair);
  }
}

/** Gives the game up, and so opens its summary. */
export async function endHere(page: Page) {
  await page.locator(".bar").getByRole("button", { name: /^New/i }).click();
  await press(page, "End here");
}

/** Ends on the home page. A new visitor becomes a guest, as with the site's own button. */
export async function switchProOn(page: Page) {
  await page.goto("/");
  const guest = await page.waitForFunction(() => localStorage["tileflow.guest"]);
  const headers = { "Tileflow-Guest": await guest.jsonValue() };
  await expect(await page.request.patch("/api/me", { headers, data: { pro: true } })).toBeOK();
  await page.reload();
  await knowsPro(page);
}

export const knowsPro = (page: Page) =>
  page.waitForFunction(() =>
    Object.keys(localStorage).some((key) => key.endsWith(".player") && JSON.parse(localStorage[key]).pro),
  );

/** Waits until the site takes its player to have an account or, with `false`, to have none. */
export const knowsAccount = (page: Page, hasOne = true) =>
  page.waitForFunction((hasOne) => /[^0]/.test(localStorage["tileflow.owner"] ?? "") === hasOne, hasOne);

/** The player's statistics for one game. Undefined while the server knows no player. */
export const totals = async (page: Page, game: string) =>
  (await (await page.request.get("/api/statistics")).json())[game];

/** From now on, the page's clock and timers move only when the test moves them. It needs `page.clock.install()`. */
export const stopClock = async (page: Page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);

export const box = (part: Locator) => part.evaluate((each) => each.getBoundingClientRect().toJSON());

/** Headless Chromium never hides a page, so this says what a hidden or returning one would. */
export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);

/** A finger's path over the screen. It stays down until the returned function is called. */
export async function drag(page: Page, points: number[][]) {
  const screen = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of points.entries()) {
    await screen.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints: [{ x, y }],
    });
  }
  return () => screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Plays whole strokes on the screen, 80 ms apart by their own times, however slow the machine is. A tap has one point. */
export async function strokes(page: Page, ...paths: number[][][]) {
  const screen = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  for (const path of paths) {
    for (const [index, point] of [...path, undefined].entries()) {
      const type = point ? (index ? "touchMove" : "touchStart") : "touchEnd";
      const touchPoints = point ? [{ x: point[0], y: point[1] }] : [];
      timestamp += index ? 0.016 : 0.08;
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    }
  }
}

export async function middleOf(part: Locator) {
  const { x, y, width, height } = await box(part);
  return [x + width / 2, y + height / 2];
}
