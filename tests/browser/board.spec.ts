// The Mahjong board's size, its tables and tile sets, and the options for finding pairs.
import type { Page } from "@playwright/test";
import {
  box,
  counts,
  freePairs,
  goHome,
  MAHJONG_DEAL,
  marked,
  match,
  playSome,
  press,
  SEED,
  seated,
  sit,
  tile,
  tool,
} from "./play.ts";
import { button } from "./players.ts";
import { expect, test } from "./server.ts";

test.use({ viewport: { width: 390, height: 844 } });

async function play(page: Page) {
  await page
    .getByRole("region", { name: "Mahjong Flow" })
    .getByRole("link", { name: /^(Play|Continue)/ })
    .click();
  await seated(page);
}

/** A face is drawn to the scale of its tile's font. */
const pictureScale = (page: Page) =>
  page
    .locator(".run .mould")
    .first()
    .evaluate((mould) => Number.parseFloat(getComputedStyle(mould).fontSize));

// Under a browser's bars, a phone of 390 × 844 leaves about 664.
for (const [width, height] of [
  [390, 844],
  [390, 664],
  [320, 568],
]) {
  test(`at ${width}×${height}, Play gives tiles of 44 px, and turning the Turtle enlarges its pictures`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto("/");
    await play(page);
    const drawn = await box(tile(page, 0));
    expect(Math.min(drawn.width, drawn.height)).toBeGreaterThanOrEqual(44);
    await expect(page.locator(".mahjong-board")).toBeInViewport({ ratio: 1 });
    await expect(tool(page, "Turn")).toHaveCount(0);

    await sit(page, MAHJONG_DEAL);
    const turned = await pictureScale(page);
    await tool(page, "Turn").click();
    await expect(page.locator(".turned")).toHaveCount(0);
    expect(turned / (await pictureScale(page))).toBeGreaterThan(1.15);
  });
}

test("an upright board turns on a phone on its side, and not on a desktop", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await sit(page, `/mahjong/deal/${SEED}/lantern`);
  await expect(page.locator(".turned")).toBeVisible();
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(page.locator(".turned")).toHaveCount(0);
});

test("Play opens the layout that was last chosen, on any size of screen", async ({ page }) => {
  await page.goto("/");
  await play(page);
  await expect(page.locator(".title")).toContainText("Acorn");
  await tool(page, "New deal").click();
  await page.getByRole("link", { name: "Choose another layout" }).click();
  await page.getByRole("link", { name: /^Pine/ }).click();
  await seated(page);
  await goHome(page);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.reload();
  await play(page);
  await expect(page.locator(".title")).toContainText("Pine");
});

test("the table and the large-print tiles are kept, and need no Pro", async ({ page }) => {
  const surface = () => page.locator(".table").evaluate((table) => getComputedStyle(table, "::before").background);
  await sit(page, MAHJONG_DEAL);
  const [felt, name] = [await surface(), await tile(page, 0).getAttribute("aria-label")];
  await page.goto("/settings");
  for (const choice of ["Walnut", "Large print"]) {
    await button(page, choice).click();
    await expect(button(page, choice)).toHaveAttribute("aria-pressed", "true");
  }
  await sit(page, MAHJONG_DEAL);
  await expect(page.locator(".mould").first()).toHaveCSS("background-image", /assets\/large-print/);
  await expect(tile(page, 0)).toHaveAttribute("aria-label", String(name));
  const walnut = await surface();
  expect(walnut).not.toBe(felt);
  await sit(page, `/merge/deal/${SEED}`);
  expect(await surface()).toBe(walnut);
});

test.describe("with both options for finding pairs", () => {
  test.beforeEach(async ({ page }) => {
    await page.goto("/settings");
    for (const option of ["Count the free pairs", "Show matching tiles"]) await page.getByLabel(option).check();
  });

  async function expectCount(page: Page) {
    await expect(counts(page).locator("b").nth(1)).toHaveText(String((await freePairs(page)).length));
  }

  test("the count follows the board, and a tile's free partners are marked", async ({ page }) => {
    await sit(page, MAHJONG_DEAL);
    await expectCount(page);
    const partners = (await freePairs(page))
      .filter((pair) => pair.includes(11))
      .flat()
      .filter((id) => id !== 11);
    await tile(page, 11).click();
    await expect.poll(() => marked(page, "partner")).toEqual(partners);
    await expect(tile(page, 29)).toHaveAccessibleName(/matches your tile/);
    await match(page, [29]);
    await expect(page.locator("[data-mark]")).toHaveCount(0);
    await playSome(page, 3);
    await expectCount(page);
    await expect(page.locator(".title")).not.toContainText("assisted");
  });

  test("a ranked game has the count, and the partners only once it is assisted", async ({ page }) => {
    await sit(page, "/mahjong/mini");
    await expectCount(page);
    const [[first]] = await freePairs(page);
    await tile(page, first).click();
    await expect(page.locator("[data-mark]")).toHaveAttribute("data-mark", "selected");
    await tool(page, "Shuffle").click();
    await press(page, "Shuffle");
    await expect(page.locator("[data-mark]")).toHaveCount(0);
    const [[one, other]] = await freePairs(page);
    await tile(page, one).click();
    await expect(tile(page, other)).toHaveAttribute("data-mark", "partner");
  });
});
