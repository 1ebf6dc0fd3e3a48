// Pro, the coach and the review.
import type { Page } from "@playwright/test";
import { golden } from "./golden.ts";
import {
  api,
  dialog,
  MAHJONG_DEAL,
  match,
  playSome,
  press,
  SEED,
  saved,
  seated,
  shownBoard,
  sit,
  sitAt,
  switchProOn,
  tool,
  verified,
} from "./play.ts";
import { expect, test } from "./server.ts";

const coach = (page: Page) => page.getByRole("region", { name: "Coach" });
const marked = (page: Page, mark = "hint") =>
  page.locator(`[data-mark=${mark}]`).evaluateAll((all) => all.map((each) => Number(each.dataset.tile)));

async function expectBestPair(page: Page) {
  const { moves, advice } = await api(page, "analyze-board", (await verified(page)).state);
  await expect.poll(() => marked(page)).toEqual(moves[0].tiles);
  await expect(coach(page)).toContainText(advice);
}

async function takeAdvice(page: Page) {
  await match(page, await marked(page));
  await expect(page.locator("[data-mark=hint]")).toHaveCount(2);
}

test("without Pro, the coach's button says what Pro is, and switching it on opens the coach", async ({ page }) => {
  await sit(page, MAHJONG_DEAL);
  await tool(page, "Coach").click();
  for (const words of ["Undo", "Sprint", "Coach", "Elemental", "It is free"]) {
    await expect(dialog(page, "Tileflow Pro")).toContainText(words);
  }
  await press(page, "Switch Pro on");
  await expect(coach(page)).toContainText("Can be won");
  await expect(coach(page).getByRole("progressbar")).toBeVisible();
  await expectBestPair(page);
});

test("the edge answers first, then the Web Worker takes over and needs no network", async ({ page, context }) => {
  await switchProOn(page);
  await sit(page, MAHJONG_DEAL);
  let asked = 0;
  page.on("request", (request) => (asked += Number(request.url().includes("analyze"))));
  const loaded = context.waitForEvent("requestfinished", (request) => /coach.*wasm/.test(request.url()));
  await tool(page, "Coach").click();
  await expectBestPair(page);
  await loaded;
  await expect(async () => {
    const before = asked;
    await takeAdvice(page);
    expect(asked).toBe(before);
  }).toPass();
  const fromEdge = asked;
  expect(fromEdge).toBeGreaterThan(0);

  await context.setOffline(true);
  await takeAdvice(page);
  const left = await page.locator("[data-state=gone]").count();
  await tool(page, "Undo").click();
  await expect(page.locator("[data-state=gone]")).toHaveCount(left - 2);
  expect(asked).toBe(fromEdge);
});

test("a slow coach delays no move, and its answer about an older board is dropped", async ({ page, context }) => {
  await switchProOn(page);
  await sit(page, `/merge/deal/${SEED}`);
  await context.route(/coach.*\.(js|wasm)/, () => {});
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  const stale = { best: "U", advice: "About an older board.", moves: [{ direction: "U" }] };
  await page.route("**/analyze-merge", (route) => released.then(() => route.fulfill({ json: stale })), { times: 1 });
  const heard = await page.evaluateHandle(() => {
    const texts: string[] = [];
    new MutationObserver(() => texts.push(document.body.textContent)).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return texts;
  });
  await tool(page, "Coach").click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowDown");
  expect((await saved(page)).moves).toBe("HLD");
  release();
  const { best, advice } = await api(page, "analyze-merge", { board: await shownBoard(page) });
  await expect(coach(page)).toContainText(advice);
  await expect(page.locator("[data-hint]")).toHaveAttribute("data-hint", best);
  expect((await heard.jsonValue()).join()).not.toContain(stale.advice);
});

test("in a ranked game the coach starts closed, and each aid asks first", async ({ page }) => {
  await switchProOn(page);
  await sit(page, "/mahjong");
  await tool(page, "Coach").click();
  await sit(page, "/mahjong/daily");
  await expect(coach(page)).toHaveCount(0);
  await playSome(page, 1);
  for (const aid of ["Coach", "Hint", "Shuffle", "Undo"]) {
    await tool(page, aid).click();
    await expect(dialog(page)).toContainText("marks a ranked game assisted");
    await press(page, "Play unaided");
  }
  expect((await saved(page)).moves).toMatch(/^\d+-\d+$/);
  await tool(page, "Hint").click();
  await press(page, "Show a hint");
  await expect(page.locator(".title")).toContainText("assisted");
  await tool(page, "Undo").click();
  expect((await saved(page)).moves).toMatch(/ H Z$/);
});

test("undo in Arithmetic Merge restores the board and clears the hint", async ({ page }) => {
  await switchProOn(page);
  await sit(page, "/merge");
  const before = await shownBoard(page);
  await playSome(page, 1);
  await page.keyboard.press("h");
  await expect(page.locator("[data-hint]")).toHaveCount(1);
  await page.keyboard.press("u");
  await expect(page.locator("[data-hint]")).toHaveCount(0);
  expect(await shownBoard(page)).toEqual(before);
});

test("the Elemental skin needs Pro, and changes the faces and their names", async ({ page }) => {
  await page.goto("/settings");
  await page.getByRole("button", { name: "Elemental (Pro)" }).click();
  await press(page, "Switch Pro on");
  await expect(page.getByRole("button", { name: "Elemental", pressed: true })).toBeVisible();
  await sit(page, MAHJONG_DEAL);
  await expect(page.locator(".elemental [data-tile='0']")).toHaveAccessibleName(/earth|water|fire|air/);
});

test("the review finds the losing move, and the free hint avoids it on trying again", async ({ page }) => {
  const { seed, moves } = golden("mahjong", "lost");
  const winnable = async (line: string[]) => {
    const { state } = await api(page, "verify", { game: "mahjong", seed, moves: line.join(" ") });
    return (await api(page, "analyze-board", state)).winnable;
  };
  await sitAt(page, "mahjong", seed, moves);
  await page.getByRole("button", { name: "End here" }).click();
  await dialog(page, "No pairs left.").getByRole("link", { name: "Review" }).click();
  const headline = page.getByRole("heading", { name: /lost at move \d+/ });
  const number = Number((await headline.innerText()).match(/\d+/)?.[0]);
  const before = moves.split(" ").slice(0, number - 1);
  expect(await winnable([...before, (await marked(page, "blocker")).join("-")])).toBe(false);
  const instead = await page.locator("[data-mark=hint]").evaluateAll((all) => all.map((each) => each.dataset.tile));
  expect(await winnable([...before, instead.join("-")])).toBe(true);
  await expect(page.locator(".plot circle")).toHaveCount(moves.split(" ").length + 1);

  await page.getByRole("button", { name: "Try again from there" }).click();
  await seated(page);
  expect(await saved(page)).toMatchObject({ moves: before.join(" "), ticket: null });
  await tool(page, "Hint").click();
  await expect(page.locator("[data-mark=hint]")).toHaveCount(2);
  expect(await winnable([...before, (await marked(page)).join("-")])).toBe(true);
});
