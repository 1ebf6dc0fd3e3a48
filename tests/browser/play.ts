// Playing both games as a person does: with keys and clicks, reading the page.
import type { Page } from "@playwright/test";
import { expect } from "./server.ts";

export const SEED = "000102030405060708090a0b0c0d0e0f";
export const MAHJONG_DEAL = `/mahjong/deal/${SEED}/turtle`;
export const KEYS = { L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown" };

export const tile = (page: Page, id: number | string) => page.locator(`[data-tile="${id}"]`);
export const tool = (page: Page, name: string) =>
  page.locator(".table > div").getByRole("button", { name, exact: true });
export const dialog = (page: Page, name?: string) => page.getByRole("dialog", { name });
export const press = (page: Page, name: string) => dialog(page).getByRole("button", { name }).click();

/** Opens a game, past Arithmetic Merge's introduction, and waits for its board. */
export async function sit(page: Page, address: string) {
  await page.goto(address);
  await seated(page);
}

export async function seated(page: Page) {
  const skip = page.getByRole("button", { name: "Skip" });
  await expect(page.locator(".counts").or(skip)).toBeVisible();
  if (await skip.isVisible()) await skip.click();
  await expect(page.locator(".counts")).toBeVisible();
}

/** The device's save of the game that is open. */
export const saved = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage[`tileflow.save.${location.pathname}`]));

/** Opens a game that is not counted, with these moves already played. */
export async function sitAt(page: Page, game: string, seed: string, moves: string) {
  const address = game === "merge" ? `/merge/deal/${seed}` : `/mahjong/deal/${seed}/turtle`;
  await sit(page, address);
  const save = JSON.stringify({ ...(await saved(page)), moves });
  await page.goto("/robots.txt");
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [`tileflow.save.${address}`, save]);
  await sit(page, address);
}

export async function api(page: Page, path: string, data?: object) {
  const reply = await page.request.fetch(`/api/${path}`, { method: data ? "POST" : "GET", data });
  expect(reply.ok(), await reply.text()).toBe(true);
  return reply.json();
}

/** What the server makes of the open game's save. */
export async function verified(page: Page) {
  const { game, seed, moves, layout } = await saved(page);
  return api(page, "verify", { game, seed, moves, layout: game === "mahjong" ? layout : undefined });
}

/** The merge board on the screen, in the API's form. */
export const shownBoard = (page: Page) =>
  page.locator(".merge-board:not(:has([aria-busy]))").evaluate(async (board) => {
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

export async function match(page: Page, pair: string | number[]) {
  for (const id of typeof pair === "string" ? pair.split("-") : pair) await tile(page, id).click();
}

/** Plays legal moves: the first that the server lists or, with `choice` -1, the last. */
export async function playSome(page: Page, count: number, choice = 0) {
  for (let played = 0; played < count; played++) {
    const move = (await verified(page)).legal_moves.at(choice);
    if (move in KEYS) await page.keyboard.press(KEYS[move as keyof typeof KEYS]);
    else await match(page, move);
  }
}

/** Follows the coach's endpoint until the game ends, which is nearly always with 67. */
export async function playMergeOut(page: Page) {
  for (;;) {
    const { best } = await api(page, "analyze-merge", { board: await shownBoard(page) });
    if (!best) return;
    await page.keyboard.press(KEYS[best as keyof typeof KEYS]);
  }
}

/** Clears the board with the solver's pairs. `take` plays one. */
export async function clearBoard(page: Page, take = (pair: number[]) => match(page, pair)) {
  for (let game = await verified(page); game.outcome === "playing"; game = await verified(page)) {
    const { solution, moves } = await api(page, "analyze-board", game.state);
    for (const pair of solution ?? [moves[0].tiles]) await take(pair);
  }
}

export async function switchProOn(page: Page) {
  await page.request.patch("/api/me", { data: { pro: true } });
  await page.goto("/");
  await page.waitForFunction(() => JSON.parse(localStorage["tileflow.today"] ?? "{}").player?.pro);
}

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
