// Nothing is lost, and nothing is counted twice, whatever happens to storage, tabs or the network.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { api, clearBoard, dialog, playSome, press, SEED, saved, seated, setHidden, sit, tile, tool } from "./play.ts";
import { expect, test } from "./server.ts";

const counts = (page: Page) => page.locator(".counts");
const abandoned = async (page: Page) => (await api(page, "statistics")).merge.abandoned;

async function endHere(page: Page) {
  await tool(page, "New game").click();
  await press(page, "End here");
}

async function hideUntilSaved(page: Page) {
  const reply = page.waitForResponse((response) => response.request().method() === "PUT");
  await setHidden(page, true);
  await reply;
}

test("each game keeps its own save across navigation and reloads", async ({ page }) => {
  await sit(page, "/merge");
  await playSome(page, 3);
  await sit(page, "/mahjong");
  await playSome(page, 2);
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("region", { name: "Arithmetic Merge" }).getByRole("link", { name: "Continue" }).click();
  await expect(counts(page)).toContainText("3 slides");
  await page.goBack();
  await page.goBack();
  await page.reload();
  await expect(counts(page)).toContainText("140 tiles left");
});

const sabotage = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};
for (const [trouble, script] of Object.entries(sabotage)) {
  test(`with storage ${trouble}, the game plays from memory and is counted`, async ({ page }) => {
    await page.addInitScript(script);
    await sit(page, "/merge");
    await expect(page.locator("#notice")).toContainText("not keeping saves");
    for (const key of ["ArrowLeft", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
    await expect(counts(page)).toContainText(/[1-3] slides/);
    // The count follows the board by a moment.
    await page.waitForTimeout(300);
    const slides = (await counts(page).innerText()).match(/[1-3] slides/)?.[0] ?? "no slides";
    await page.getByRole("link", { name: "Home" }).click();
    await page.getByRole("link", { name: "Continue" }).click();
    await expect(counts(page)).toContainText(slides);
    await endHere(page);
    await expect(dialog(page)).toContainText("Verified and counted.");
    expect(await abandoned(page)).toBe(1);
  });
}

test("a damaged or unknown save gives a new game and a notice, and is set aside", async ({ page }) => {
  await sit(page, "/merge");
  const good = await saved(page);
  const changes = [{ version: 99 }, { rules: 99 }, { moves: "LQ" }, { seed: "x" }, { game: "mahjong" }];
  for (const text of ["{", "null", ...changes.map((change) => JSON.stringify({ ...good, ...change }))]) {
    await page.goto("/rules/merge");
    await page.evaluate((value) => localStorage.setItem("tileflow.save./merge", value), text);
    await sit(page, "/merge");
    await expect(page.locator("#notice")).toContainText("could not be read");
    expect(await page.evaluate(() => localStorage["tileflow.unread.save./merge"])).toBe(text);
  }
});

test("two tabs share one game and give one result", async ({ page, context }) => {
  await sit(page, "/merge");
  const other = await context.newPage();
  await sit(other, "/merge");
  await playSome(page, 2);
  await expect(counts(other)).toContainText("2 slides");
  await playSome(other, 1);
  await expect(counts(page)).toContainText("3 slides");
  await endHere(page);
  await expect(dialog(other, "Game ended.")).toContainText("Verified and counted.");
  expect(await abandoned(page)).toBe(1);
});

test("a tab that slept through the other's moves does not write over them", async ({ page, context }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await sit(page, "/mahjong");
  const other = await context.newPage();
  await sit(other, "/mahjong");
  await playSome(other, 3);
  await expect(counts(page)).toContainText("144 tiles left");
  await setHidden(page, true);
  await expect(counts(page)).toContainText("138 tiles left");
  expect((await saved(other)).moves.split(" ")).toHaveLength(3);
});

test("the server hears of moves only when the page is hidden, and gives them back after storage is cleared", async ({
  page,
}) => {
  await sit(page, "/mahjong");
  await playSome(page, 2);
  const { ticket, moves } = await saved(page);
  expect((await api(page, `games/${ticket.id}`)).moves).toBe("");
  await hideUntilSaved(page);
  await page.goto("/robots.txt");
  await page.evaluate(() => localStorage.clear());
  await sit(page, "/mahjong");
  expect(await saved(page)).toMatchObject({ moves, ticket: { id: ticket.id } });
});

test("two devices carry on from each other, and the player settles a disagreement", async ({ page, newDevice }) => {
  await sit(page, "/mahjong");
  await playSome(page, 1);
  await hideUntilSaved(page);
  const phone = await newDevice({ storageState: { cookies: await page.context().cookies(), origins: [] } });
  await sit(phone, page.url());
  await playSome(phone, 1);
  await hideUntilSaved(phone);
  await setHidden(page, false);
  await expect(counts(page)).toContainText("140 tiles left");

  await playSome(page, 2);
  await phone.reload();
  await seated(phone);
  await playSome(phone, 1, -1);
  await hideUntilSaved(page);
  await phone.reload();
  await expect(dialog(phone)).toContainText("This device: 3 moves");
  await press(phone, "The other device: 4 moves");
  expect((await saved(phone)).moves).toBe((await saved(page)).moves);
});

test("with the API down, practice starts uncounted and the daily says so", async ({ page, problems }) => {
  problems.allow(/net::ERR_/, /status of 502/);
  await page.route("**/api/**", (route) => route.fulfill({ status: 502, body: "<h1>Bad gateway</h1>" }));
  await sit(page, "/merge");
  await expect(page.locator(".title")).toContainText("not counted");
  await page.route("**/api/**", (route) => route.abort());
  await page.goto("/mahjong/daily");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await expect(page.locator("[data-tile]")).toHaveCount(0);
  await page.getByRole("link", { name: "Practise instead" }).click();
  await expect(page.locator(".title")).toContainText("Turtle, not counted");
});

test("with the API silent, practice does not wait for it", async ({ page }) => {
  await page.route("**/api/**", () => {});
  await page.goto("/mahjong");
  // Any other request waits ten seconds.
  await expect(page.locator(".title")).toContainText("not counted", { timeout: 6000 });
});

const retries = {
  load: (page: Page) => page.reload(),
  return: (page: Page) => setHidden(page, false),
  reconnection: (page: Page) => page.evaluate(() => dispatchEvent(new Event("online"))),
  "its own timer": (page: Page) => page.clock.runFor(4000),
};
for (const [occasion, retry] of Object.entries(retries)) {
  test(`a result that could not be sent waits, and goes on ${occasion}`, async ({ page, problems }) => {
    problems.allow(/net::ERR_/);
    await page.clock.install();
    await sit(page, "/merge");
    await playSome(page, 2);
    await page.route("**/finish", (route) => route.abort());
    await endHere(page);
    await expect(dialog(page)).toContainText("waiting to be sent");
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 500));
    await page.unroute("**/finish");
    expect(await abandoned(page)).toBe(0);
    await retry(page);
    await expect.poll(() => abandoned(page)).toBe(1);
  });
}

for (const trouble of ["is lost after the write", "never comes"]) {
  test(`a result whose reply ${trouble} is counted once`, async ({ page, problems }) => {
    problems.allow(/net::ERR_/);
    await sit(page, "/merge");
    await playSome(page, 2);
    await page.route(
      "**/finish",
      async (route) => {
        await route.fetch();
        if (trouble !== "never comes") await route.abort();
      },
      { times: 1 },
    );
    await endHere(page);
    await expect(dialog(page)).toContainText("waiting to be sent");
    await expect(dialog(page)).toContainText("Verified and counted.", { timeout: 25_000 });
    expect(await abandoned(page)).toBe(1);
  });
}

test("what a browser stored with the first release opens whole", async ({ page, problems }) => {
  problems.allow(/net::ERR_/);
  const stored = JSON.parse(readFileSync(new URL("../fixtures/browser-0.1.json", import.meta.url), "utf8"));
  const finishes: unknown[] = [];
  await page.route("**/api/**", (route) => {
    if (route.request().url().endsWith("/finish")) finishes.push(route.request().postDataJSON());
    return route.abort();
  });
  await page.goto("/robots.txt");
  await page.evaluate((items) => {
    for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
  }, stored);
  const imported = Object.keys(stored)
    .find((key) => key.includes("/layout/own-"))
    ?.replace("tileflow.save.", "");
  const expected = {
    "/merge": ["Practice", "5 slides"],
    "/mahjong": ["Turtle", "138 tiles left"],
    "/mahjong/daily": ["Daily of 2027-01-02", "142 tiles left"],
    [`/merge/deal/${SEED}`]: ["not counted", "2 slides"],
    [String(imported)]: ["Little Row, not counted", "6 tiles left"],
  };
  for (const [address, texts] of Object.entries(expected)) {
    await sit(page, address);
    for (const text of texts) await expect(page.locator(".table")).toContainText(text);
    const { played_ms, ...rest } = stored[`tileflow.save.${address}`];
    expect(await saved(page)).toMatchObject(rest);
    expect((await saved(page)).played_ms).toBeGreaterThanOrEqual(played_ms);
  }
  await expect(page.locator(".mahjong-board")).toHaveClass(/elemental dim/);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const { moves, played_ms } = stored[String(Object.keys(stored).find((key) => key.startsWith("tileflow.result.")))];
  expect(finishes).toContainEqual({ moves, played_ms });
});

test.describe("the last match of a board, when no timer runs after it", () => {
  const wins = async (page: Page) => (await api(page, "statistics")).mahjong.wins;

  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await sit(page, "/mahjong/layout/pebble");
    await page.clock.pauseAt(Date.now() + 60_000);
    await clearBoard(page, async (pair) => {
      for (const id of pair) await tile(page, id).dispatchEvent("click", { detail: 1 });
    });
    expect((await saved(page)).ended).toBe(false);
  });

  test("is counted if the page is hidden", async ({ page }) => {
    await setHidden(page, true);
    await expect.poll(() => wins(page)).toBe(1);
  });

  test("is counted if the player leaves the table", async ({ page }) => {
    await page.getByRole("link", { name: "Home" }).dispatchEvent("click");
    await expect.poll(() => wins(page)).toBe(1);
  });

  test("is counted after a crash, when the game is next opened", async ({ page, context, newDevice }) => {
    const reopened = await newDevice({ storageState: await context.storageState() });
    await reopened.goto(page.url());
    await expect(dialog(reopened, "Board cleared.")).toContainText("Verified and counted.");
  });
});
