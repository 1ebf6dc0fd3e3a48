// The gallery of layouts, and importing other games' files.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { api, clearBoard, dialog, match, saved, seated } from "./play.ts";
import { button } from "./players.ts";
import { expect, test } from "./server.ts";

const own = (page: Page) => page.getByRole("list", { name: "Your layouts" }).getByRole("link");
const report = (page: Page) => page.locator(".report p");
const open = (page: Page, files: Record<string, string>) =>
  page
    .getByLabel("Open layout files")
    .setInputFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) })));
const mah = (name: string, map: unknown) => ({ name, map });

test("the gallery has every layout that the server knows, and a game on one is verified", async ({ page }) => {
  const { layouts } = await api(page, "layouts");
  await page.goto("/layouts");
  const cards = page.getByRole("list", { name: "Built-in layouts" }).getByRole("link");
  await expect(cards).toContainText(
    layouts.map(({ name, places }: { name: string; places: [] }) => `${name} ${places.length} tiles`),
  );
  await button(page, "Easy").click();
  await cards.filter({ hasText: "Teacup" }).click();
  await seated(page);
  await clearBoard(page);
  await expect(page.getByText("Verified and counted.")).toBeVisible();
  expect((await api(page, "games")).games).toMatchObject([{ layout: "teacup", difficulty: "easy" }]);
});

test("an imported layout is kept, plays uncounted, and can be removed", async ({ page }) => {
  await page.goto("/layouts");
  await open(page, { "PAIR.LAYOUT": "\ufeffkmahjongg-layout-v1.0\r\n\r\n# name: <b>Two\r\n..1212\r\n..4343\r\n" });
  await expect(report(page)).toHaveText(["Added <b>Two, with 2 tiles."]);
  await open(page, { "same.lay": `Kyodai 6.0\n<b>Two by Ann\n${"101".padEnd(3400, "0")}` });
  await page.reload();
  await expect(own(page)).toHaveText([/^<b>Two 2 tiles/]);

  await own(page).click();
  await seated(page);
  expect((await saved(page)).ticket).toBeNull();
  await match(page, "0-1");
  await expect(dialog(page, "Board cleared.")).toContainText("not counted");

  await page.goto("/layouts");
  await button(page, "Remove <b>Two").click();
  await button(page, "Keep").click();
  await expect(own(page)).toHaveCount(1);
  await button(page, "Remove <b>Two").click();
  await button(page, "Remove").click();
  await expect(own(page)).toHaveCount(0);
});

test("each file that cannot be played is named with its cause, and the rest are added", async ({ page }) => {
  await page.goto("/layouts");
  await open(page, {
    "odd.mah": JSON.stringify(mah("Odd", [[0, [[0, [[0, 3]]]]]])),
    "overlap.layout": "kmahjongg-layout-v1.0\n11\n",
    "stack.json": JSON.stringify([
      mah("Stack", [
        [0, [[0, 0]]],
        [1, [[0, 0]]],
      ]),
      mah("Fine", [[0, [[0, [[0, 4]]]]]]),
    ]),
    "crowd.mah": JSON.stringify(mah("Crowd", [[0, [[0, [[0, 290]]]]]])),
    "letter.txt": "Dear Anna,",
    "huge.lay": "Kyodai 6.0\n".padEnd(3_000_000, "0"),
  });
  await expect(report(page)).toHaveText([
    /^odd.mah: .*3 tiles, an odd number/,
    /^overlap.layout: .*two tiles overlap/,
    "Added Fine, with 4 tiles.",
    /^stack.json: in “Stack”, the shape cannot be cleared/,
    /^crowd.mah: .*more than 288 tiles/,
    /^letter.txt: this is not a KMahjongg/,
    /^huge.lay: .*larger than 1 MB/,
  ]);
  await expect(own(page)).toHaveText([/Fine/]);
});

test("with storage full, an import plays from memory and says so", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.goto("/layouts");
  await open(page, { "row.mah": JSON.stringify(mah("Row", [[0, [[0, [[0, 4]]]]]])) });
  await expect(report(page).last()).toContainText("will go when the page closes");
  await own(page).click();
  await expect(page.locator("[data-tile]")).toHaveCount(4);
});

test("other games' own files all open", async ({ page }) => {
  test.skip(!process.env.CONFORMANCE_DIR, "needs CONFORMANCE_DIR");
  const folder = join(String(process.env.CONFORMANCE_DIR), "layouts");
  const files = readdirSync(folder).filter((file) => file !== "SOURCES.tsv");
  await page.goto("/layouts");
  await page.getByLabel("Open layout files").setInputFiles(files.map((file) => join(folder, file)));
  await expect(report(page)).toHaveText(Array(22).fill(/^Added/));
  expect(await own(page).count()).toBeGreaterThan(84);
  await button(page, "Remove all").click();
  await button(page, "Remove").click();
  await expect(own(page)).toHaveCount(0);
});
