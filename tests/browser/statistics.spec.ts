// The statistics page.
import type { Page } from "@playwright/test";
import { api, clearBoard, seated, sit } from "./play.ts";
import { button, figure, heading, link, PEBBLE, win } from "./players.ts";
import { expect, test } from "./server.ts";

const mahjong = (page: Page) => page.getByRole("region", { name: "Mahjong Flow" });
const history = (page: Page) => page.getByRole("region", { name: "History" }).getByRole("link");

test("statistics are fetched when the session has none and after a game, and not otherwise", async ({ page }) => {
  await win(page, PEBBLE);
  await page.goto("/");
  await page.waitForFunction(() => localStorage["tileflow.today"]);
  let fetches = 0;
  page.on("request", (request) => {
    if (request.url().endsWith("/api/statistics")) fetches++;
  });
  const expectWins = async (wins: number, fetched: number) => {
    await expect(figure(mahjong(page), "Won")).toHaveText(String(wins));
    expect(fetches).toBe(fetched);
  };
  await page.goto("/statistics");
  await expectWins(1, 1);
  await page.reload();
  await expectWins(1, 1);
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expectWins(1, 2);

  await page.goto("/layouts");
  await page.getByRole("link", { name: /Pebble/ }).click();
  await seated(page);
  await clearBoard(page);
  await link(page, "Statistics").click();
  await expectWins(2, 3);
});

test("a game finished in another tab shows at once", async ({ page, context }) => {
  await page.goto("/statistics");
  await expect(page.getByText("No finished games yet.")).toHaveCount(2);
  const tab = await context.newPage();
  await sit(tab, "/mahjong/layout/pebble");
  await clearBoard(tab);
  await expect(figure(mahjong(page), "Won")).toHaveText("1");
});

test("best times, the plot and the history agree with the games played", async ({ page }) => {
  await win(page, { ...PEBBLE, layout: "teacup" });
  for (let played = 0; played < 3; played++) await win(page, PEBBLE);
  const { result } = await win(page, { game: "merge", mode: "practice" });
  await page.goto("/statistics");
  await expect(figure(mahjong(page), "Won")).toHaveText("4");
  await expect(
    mahjong(page)
      .getByRole("row", { name: /Pebble/ })
      .getByRole("cell"),
  ).toHaveText(["3", /^0:0\d$/, /^\d+$/]);
  await expect(page.getByRole("img", { name: /Time to clear Pebble, last 3 wins/ }).locator("circle")).toHaveCount(3);
  await expect(figure(page, "Fewest slides")).toHaveText(String(result.score));
  await expect(history(page)).toHaveText([/67 in/, /Pebble/, /Pebble/, /Pebble/, /Teacup/]);
  await history(page).first().click();
  await expect(heading(page)).toHaveText(`67 in ${result.score} slides`);
});

test("a long history comes a page at a time", async ({ page }) => {
  for (let played = 0; played < 43; played++) {
    const { id } = await api(page, "games", PEBBLE);
    await api(page, `games/${id}/finish`, { moves: "S" });
  }
  await page.goto("/statistics");
  await expect(history(page)).toHaveCount(40);
  await button(page, "Show more").click();
  await expect(history(page)).toHaveCount(43);
});

test("with the server down the page says so, or shows its last copy", async ({ page, problems }) => {
  problems.allow(/net::ERR_/);
  await win(page, PEBBLE);
  await page.route("**/api/statistics", (route) => route.abort());
  await page.goto("/statistics");
  await expect(page.getByText("cannot be reached just now")).toBeVisible();
  await page.unroute("**/api/statistics");
  await button(page, "Try again").click();
  await expect(figure(mahjong(page), "Won")).toHaveText("1");

  await page.route("**/api/**", (route) => route.abort());
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await page.reload();
  await expect(page.getByText("so these are from")).toBeVisible();
  await expect(figure(mahjong(page), "Won")).toHaveText("1");
});
