// The tiles' faces, as they are painted.
import type { Page } from "@playwright/test";
import sharp from "sharp";
import { MAHJONG_DEAL, sit, tile, tool } from "./play.ts";
import { expect, test } from "./server.ts";

/** One picture of each face: the flowers match each other, as do the seasons. */
const PICTURES = [...Array(35).keys(), 38];

/** For each face, which pixels are dark on a tile of this size, row by row. */
async function inks(page: Page, skin: string, width: number, height: number) {
  // A tile that is wider than it is high lies on a turned board.
  const classes = `${skin.replace("large-print", "classic")} ${width > height ? "turned" : ""}`;
  await page.evaluate(
    async ({ skin, classes, width, height, PICTURES }) => {
      const tiles = PICTURES.map((picture) => `<span class="tile p${picture}"></span>`).join("");
      document.documentElement.toggleAttribute("data-large-print", skin === "large-print");
      document.body.innerHTML = `<div class="tile-line ${classes}"><div class="mould">${tiles}</div></div>`;
      const line = document.body.firstElementChild as HTMLElement;
      line.style.cssText = `--w:${width}px;--h:${height}px;--depth:0px;width:${width}px;flex-direction:column;gap:0`;
      for (const tile of line.querySelectorAll<HTMLElement>(".tile"))
        tile.style.cssText = "border-color:#fff;border-radius:0";
      // A sheet may be a file, which is fetched only once it is wanted.
      const sheet = getComputedStyle(line.children[0]).backgroundImage.slice('url("'.length, -'")'.length);
      await Object.assign(new Image(), { src: sheet }).decode();
    },
    { skin, classes, width, height, PICTURES },
  );
  await page.setViewportSize({ width, height: height * PICTURES.length });
  const pixels = await sharp(await page.screenshot())
    .removeAlpha()
    .raw()
    .toBuffer();
  const isInk = (at: number) => Math.min(...pixels.subarray(3 * at, 3 * at + 3)) < 170;
  const area = width * height;
  return PICTURES.map((_, index) => Array.from({ length: area }, (_, at) => isInk(index * area + at)));
}

test("each layer has edges of its own colour, every face is bright, and no face depends on a font", async ({
  page,
}) => {
  await sit(page, MAHJONG_DEAL);
  const looks = await page.locator("[data-tile]").evaluateAll((all) =>
    all.map((each) => {
      const { backgroundColor, borderColor, opacity, filter, backgroundImage } = getComputedStyle(each);
      // A tile shows the sheet, or the bitmap that has been made of it.
      const sheet = backgroundImage.includes("blob:")
        ? getComputedStyle(document.querySelector(".mould") as Element).backgroundImage
        : backgroundImage;
      const drawn = sheet.includes("image/svg+xml") && !/<text|%3Ctext/.test(sheet);
      const isBright = backgroundColor.match(/\d+/g)?.every((channel) => Number(channel) > 200);
      return { borderColor, look: [isBright, opacity, filter, drawn, each.textContent].join() };
    }),
  );
  expect([...new Set(looks.map(({ look }) => look))]).toEqual(["true,1,none,true,"]);
  expect(new Set(looks.map(({ borderColor }) => borderColor)).size).toBe(5);
});

test("the faces become a bitmap that looks the same, and follows the zoom, the turn and another tab's choice", async ({
  page,
  context,
}) => {
  const faces = () => tile(page, 0).evaluate((each) => getComputedStyle(each).backgroundImage);
  const pixels = async () =>
    sharp(await page.locator(".mahjong-frame").screenshot())
      .blur(1)
      .raw()
      .toBuffer();
  const setDrawn = (isDrawn: boolean) =>
    page.locator(".mahjong-frame").evaluate((frame, isDrawn) => frame.toggleAttribute("data-drawn", isDrawn), isDrawn);
  const seen: string[] = [];
  async function expectNewBitmap() {
    await expect
      .poll(async () => [await faces()].filter((now) => /blob:/.test(now) && !seen.includes(now)))
      .toHaveLength(1);
    seen.push(await faces());
    const bitmap = await pixels();
    await setDrawn(false);
    const vector = await pixels();
    await setDrawn(true);
    expect(bitmap.filter((channel, at) => Math.abs(channel - vector[at]) > 60).length).toBeLessThan(
      bitmap.length / 1000,
    );
  }
  await page.setViewportSize({ width: 390, height: 844 });
  await sit(page, MAHJONG_DEAL);
  await expectNewBitmap();
  for (const name of ["Zoom", "Turn"]) {
    await tool(page, name).click();
    await expectNewBitmap();
  }
  const other = await context.newPage();
  await other.goto("/settings");
  await other.getByRole("button", { name: "Large print" }).click();
  await expect(page.locator("html")).toHaveAttribute("data-large-print");
  await expectNewBitmap();
});

test("a browser that scrambles canvases keeps the vector faces", async ({ page }) => {
  await page.addInitScript(() => {
    OffscreenCanvasRenderingContext2D.prototype.getImageData = () => {
      document.title = "Scrambled";
      return new ImageData(Uint8ClampedArray.of(7, 99, 3, 255), 1);
    };
    OffscreenCanvas.prototype.convertToBlob = () => {
      document.title = "Copied";
      throw new Error("It would be noise.");
    };
  });
  await sit(page, MAHJONG_DEAL);
  await expect(page).toHaveTitle("Scrambled");
  await expect(tile(page, 0)).toHaveCSS("background-image", /svg/);
});

for (const skin of ["classic", "large-print", "elemental"]) {
  test(`no two ${skin} faces differ by colour alone`, async ({ page }) => {
    await sit(page, MAHJONG_DEAL);
    for (const [width, height] of [
      [34, 44],
      [44, 34],
    ]) {
      const faces = await inks(page, skin, width, height);
      const apart = (one: boolean[], other: boolean[]) => one.filter((ink, at) => ink !== other[at]).length;
      const closest = Math.min(
        ...faces.flatMap((one, index) => faces.slice(0, index).map((other) => apart(one, other))),
      );
      expect(closest, "pixels of ink between the two most alike").toBeGreaterThan(24);
    }
  });

  test(`each ${skin} face sits whole and alone on the squattest tile and the tallest, lying or upright`, async ({
    page,
  }) => {
    await sit(page, MAHJONG_DEAL);
    // A tile's height, and how far from the middle its face reaches once it has been fitted.
    for (const [height, across, down] of [
      [34, 21, 16],
      [46, 23, 18],
      [50, 18, 23],
      [70, 23, 31],
    ]) {
      const strays = (at: number) =>
        Math.abs((at % 50) - 24.5) > across || Math.abs(Math.floor(at / 50) + 0.5 - height / 2) > down;
      for (const face of await inks(page, skin, 50, height)) {
        expect(face.filter((ink, at) => ink && strays(at))).toEqual([]);
        expect(face.filter(Boolean).length).toBeGreaterThan(30);
      }
    }
  });
}
