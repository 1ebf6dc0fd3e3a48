// The browser's own settings: a large font, forced colours of either kind, translation, and the theme at first paint.
import type { Page } from "@playwright/test";
import sharp from "sharp";
import { counts, dialog, endHere, MAHJONG_DEAL, playSome, SEED, sit, tile, tool } from "./play.ts";
import { button, heading } from "./players.ts";
import { expect, test } from "./server.ts";

const MERGE_DEAL = `/merge/deal/${SEED}`;
const devtools = (page: Page) => page.context().newCDPSession(page);

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

/** The words that do not lie whole on the screen's width and within each box that clips them. */
const cutWords = (page: Page) =>
  page.evaluate(() => {
    const cut = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const range = new Range();
      range.selectNode(text);
      const { left, right, width, bottom } = range.getBoundingClientRect();
      let isCut = left < 0 || right > innerWidth;
      for (let parent = text.parentElement; parent; parent = parent.parentElement) {
        const { clipPath, overflowX, textOverflow } = getComputedStyle(parent);
        const edges = parent.getBoundingClientRect();
        if (clipPath !== "none" || overflowX === "auto" || textOverflow === "ellipsis") {
          isCut = false;
          break;
        }
        if (parent.matches(".counts *, .counts, .tools, .news"))
          isCut ||= left < edges.left - 1 || right > edges.right + 1 || bottom > edges.bottom + 2;
      }
      if (isCut && width > 0) cut.push(text.textContent);
    }
    return cut;
  });

test("with a default font of 32 px, everything is on a small screen and no words are cut", async ({ page }) => {
  await (await devtools(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  for (const address of [MERGE_DEAL, MAHJONG_DEAL]) {
    await sit(page, address);
    for (const part of await page.locator(".tool").all()) await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await cutWords(page)).toEqual([]);
  }
  await tool(page, "Help").click();
  await expect(dialog(page)).toHaveCSS("font-size", "32px");
  for (const address of [
    "/",
    "/settings",
    "/rules/merge",
    "/account/sign-in",
    "/leaderboards",
    "/quests",
    "/layouts",
  ]) {
    await page.goto(address);
    await expect(heading(page)).toBeVisible();
    expect.soft(await cutWords(page), address).toEqual([]);
  }
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`forced dark mode leaves dark ink on pale tiles, where the device is ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await (await devtools(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
    await page.addInitScript(() => localStorage.setItem("tileflow.settings", '{"theme":"light"}'));
    await sit(page, MAHJONG_DEAL);
    const [plain, selected] = await page.getByRole("button", { name: /(wind|characters)$/ }).all();
    await selected.click();
    await expect(page.locator("[data-drawn]")).toBeVisible();
    for (const each of [plain, selected]) {
      const greys = await sharp(await each.screenshot())
        .greyscale()
        .raw()
        .toBuffer();
      const [ink, face] = [0.03, 0.7].map((share) => greys.sort()[Math.floor(share * greys.length)]);
      expect(face - ink).toBeGreaterThan(80);
    }
  });
}

test("forced colours leave the merge grid, its hint, and the height of Mahjong tiles", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await sit(page, MERGE_DEAL);
  await tool(page, "Hint").click();
  await expect(page.locator("[data-hint]")).toHaveCSS("background-color", "rgb(239, 200, 104)");
  await expect(page.getByRole("cell").first()).toHaveCSS("border-top-style", "solid");
  await sit(page, MAHJONG_DEAL);
  await expect(tile(page, 143)).not.toHaveCSS("box-shadow", "none");
  await expect(page.locator(".shade").first()).not.toHaveCSS("box-shadow", "none");
});

/** As Chrome's translator does, now and whenever there is more text. This one translates into capitals. */
const translate = (page: Page) =>
  page.evaluate(() => {
    function replaceTexts() {
      for (const element of document.querySelectorAll("body :not(font, [translate=no], [translate=no] *)")) {
        for (const text of [...element.childNodes].filter((node) => node instanceof Text && node.data.trim())) {
          const font = document.createElement("font");
          font.append(String(text.textContent).toUpperCase());
          text.replaceWith(font);
        }
      }
    }
    replaceTexts();
    new MutationObserver(() => setTimeout(replaceTexts)).observe(document.body, { childList: true, subtree: true });
  });

test("a translated page goes on changing, and stays translated", async ({ page }) => {
  await sit(page, MERGE_DEAL);
  await translate(page);
  await playSome(page, 1);
  await expect(counts(page)).toContainText("1 SLIDE");
  await playSome(page, 2);
  await expect(counts(page)).toContainText("3 SLIDES");
  await endHere(page);
  await expect(dialog(page)).toContainText("GAME ENDED.");
  await dialog(page).getByRole("link", { name: "Done" }).click();
  await page.getByRole("link", { name: "Leaderboards" }).click();
  await expect(page.getByRole("main")).toContainText("TODAY");
  await page.getByLabel("Day before").click();
  await expect(page.getByRole("main")).toContainText(/[A-Z]{3,} \d+, \d{4}/);
  await expect(page.getByText("TODAY", { exact: true })).toHaveCount(0);
});

test("the chosen theme is there before the wasm, and colours the browser's bars", async ({ page }) => {
  const barColour = () =>
    page
      .locator("meta[name=theme-color]")
      .evaluateAll((all: HTMLMetaElement[]) => all.find(({ media }) => matchMedia(media).matches)?.content);
  await page.goto("/settings");
  await expect(heading(page)).toBeVisible();
  expect(await barColour()).toBe("#f5f1e8");
  await button(page, "Dark").click();
  await expect.poll(barColour).toBe("#151b1a");

  await page.route("**/assets/boot-*", () => {});
  await page.goto("/", { waitUntil: "commit" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(21, 27, 26)");
  expect(await barColour()).toBe("#151b1a");
});
