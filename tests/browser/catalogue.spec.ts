// Every word that a player reads or hears is in the message catalogue, and the catalogue holds nothing else.
// Each screen of this tour is then laid out 320 px wide in every language, where its words have to fit.
import { randomBytes } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { catalogue } from "../../frontend/catalogue.ts";
import { root } from "../../scripts/paths.ts";
import { golden } from "./golden.ts";
import { misfits, PHONE } from "./misfits.ts";
import { cutOff } from "./network.ts";
import { api, dialog, match, playSome, SEED, shownTiles, sit, sitAt, switchProOn, tile } from "./play.ts";
import {
  becomeSomeone,
  button,
  chooseLanguage,
  DAILY_MAHJONG,
  PASSWORD,
  PEBBLE,
  register,
  someone,
  submit,
  win,
} from "./players.ts";
import { PSEUDO_LOCALE, pseudo } from "./pseudo-locale.ts";
import { test as base, expect } from "./server.ts";
import { startTour } from "./tour.ts";

const test = base.extend<{ strays: Set<string> }>({
  locale: PSEUDO_LOCALE,
  // Upright, since some controls are only there then.
  viewport: { width: 820, height: 1000 },
  strays: [
    async ({ context, newDevice, problems }, use) => {
      problems.allow(/net::ERR_/, /status of [45]\d\d/);
      const { strays, end } = await startTour(context, newDevice);
      await use(strays);
      await end();
    },
    { auto: true, timeout: 270_000 },
  ],
});

const sees = (page: Page, words: string) => expect(page.locator("body")).toContainText(pseudo(words));
const choose = (page: Page, name: string) => button(page, pseudo(name)).last().click();

async function open(page: Page, address: string, words: string) {
  await page.goto(address);
  await expect(page.getByRole("main")).toContainText(pseudo(words));
}

/** Opens each dialog by its button, and closes it again. */
async function openDialogs(page: Page, names: string[]) {
  for (const name of names) {
    await choose(page, name);
    await expect(dialog(page)).toBeVisible();
    await page.keyboard.press("Escape");
  }
}

/** An account whose own words have no Latin letters, since a label may quote them. */
const registerInGreek = (page: Page) => register(page, { ...someone(), name: `Παίκτης ${randomBytes(3).join("")}` });

base("every message is used", () => {
  const files = globSync(join(root, "frontend/{index.html,catalogue.ts,previews.ts,js/boot.ts,src/**/*.rs}"));
  const uses = files.flatMap((file) => {
    const named = file.endsWith(".ts") ? /"([\w-]+)"/g : /(?:text::|\{\{ )([\w-]+)/g;
    const use = file.includes("src/text/") ? /(\w+)\(/g : named;
    return [...readFileSync(file, "utf8").matchAll(use)].map(([, name]) => name.replaceAll("_", "-"));
  });
  const keys = [catalogue("game"), catalogue("advice"), catalogue("pages")].join("\n").match(/^[\w-]+(?= =)/gm) ?? [];
  expect(keys).toContain("site-description");
  expect(keys.filter((key) => !uses.includes(key))).toEqual([]);
});

test("the pseudo-locale finds stray text, labels, titles and announcements", async ({ page, strays }) => {
  await open(page, "/", "Take your time.");
  await page.evaluate(() => {
    document.title = "Title";
    document.querySelector("h1")?.append("Text");
    document.querySelector("nav")?.setAttribute("aria-label", "Label");
    document.querySelector("#announcement")?.append("Announcement");
    document.querySelector("[translate=no]")?.append("Exempt");
  });
  await expect.poll(() => [...strays].sort()).toEqual(["Announcement", "Label", "Text", "Title"]);
  strays.clear();
});

base("the check of fit finds words that spill, are cut short or are clipped", async ({ newDevice }) => {
  const phone = await newDevice(PHONE);
  const check = (style: string) => {
    const html = `<p style="font-size: 16px; ${style}">${pseudo("Circle")}</p>`;
    return misfits(phone, [{ address: "/", html, said: [[pseudo("Circle"), "circles-about", {}]] }]);
  };
  const fault = expect.stringMatching(/^en: “Play the same dailies .*” does not fit at \/$/);
  expect(await check("")).toEqual([]);
  expect(await check("white-space: nowrap")).toContain("en: the page scrolls sideways at /");
  expect(await check("white-space: nowrap; overflow: hidden; text-overflow: ellipsis")).toContainEqual(fault);
  expect(await check("height: 1lh; overflow: hidden")).toContainEqual(fault);
  expect(await check("width: 1em")).toContainEqual(fault);
});

test("Arithmetic Merge, from the introduction to a summary", async ({ page }) => {
  await open(page, "/merge/daily", "Step 1 of 4");
  await page.keyboard.press("ArrowLeft");
  await choose(page, "Skip");
  await sees(page, "cannot be paused");
  await page.locator(".curtain .primary").click();
  await sees(page, "0 slides");
  await openDialogs(page, ["Help", "New game", "Hint"]);
  await playSome(page, 4);
  await sees(page, "in row");
  await choose(page, "Coach");
  await choose(page, "Switch Pro on");
  await choose(page, "Open the coach");
  await expect(page.locator(".coach:not(.stale)")).toBeVisible();
  await choose(page, "New game");
  await choose(page, "End here, with a summary");
  await sees(page, "Verified");
  await dialog(page)
    .getByRole("link", { name: pseudo("Replay") })
    .click();
  await choose(page, "Last move");
  for (const outcome of ["won", "lost"]) {
    const { seed, moves } = golden("merge", outcome);
    await sitAt(page, "merge", seed, moves);
    await expect(dialog(page)).toBeVisible();
  }
});

test.describe(() => {
  test.use({ isNewToMahjong: true });

  test("Mahjong Flow's introduction, and its options", async ({ page }) => {
    await open(page, "/settings", "Large print");
    for (const option of ["Count the free pairs", "Show matching tiles"]) await page.getByLabel(pseudo(option)).check();
    await open(page, `/mahjong/deal/${SEED}/turtle`, "Step 1 of 4");
    for (const tiles of ["0-3-1-2", "0-3-1-2", "3-2-0-1"]) {
      await match(page, tiles);
      await choose(page, "Next");
    }
    await choose(page, "Start playing");
    await tile(page, 11).click();
    await sees(page, "free pairs");
  });
});

test("Mahjong Flow, from the deal to a review", async ({ page }) => {
  await switchProOn(page);
  await open(page, "/mahjong/sprint", "Three minutes");
  await choose(page, "Start the sprint");
  await sees(page, "tiles left");
  const { seed, moves } = golden("mahjong", "lost");
  await sitAt(page, "mahjong", seed, moves);
  await openDialogs(page, ["Help", "New deal"]);
  await choose(page, "Undo");
  await tile(page, (await shownTiles(page)).findLast(({ state }) => state === "blocked")?.id ?? 0).dispatchEvent(
    "click",
  );
  await sees(page, "Blocked by");
  await choose(page, "Coach");
  await expect(page.locator(".coach:not(.stale)")).toBeVisible();
  await choose(page, "Shuffle");
  await sees(page, "Shuffled.");
  await choose(page, "New deal");
  await choose(page, "End here, with a summary");
  await dialog(page)
    .getByRole("link", { name: pseudo("Review") })
    .click();
  await expect(page.locator(".plot")).toBeVisible({ timeout: 60_000 });
});

test("a turned board, which has the most tools", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await open(page, "/mahjong", "The board is turned.");
});

const PAGES = {
  "/": "Take your time.",
  "/statistics": "Mahjong Flow",
  "/leaderboards": "Games without help",
  "/quests": "Quests",
  "/account": "Account",
  "/settings": "Sounds",
  "/layouts": "Koi",
  "/rules/merge": "67",
  "/rules/mahjong": "free",
  "/merge/strategy": "67",
  "/merge/endings": "Endings to practise",
  "/developers": "Failures",
  "/privacy": "What is kept",
  "/account/sign-in": "Sign in",
  "/account/sign-up": "Sign up",
  "/account/recover": "Recover your account",
  "/account/google?result=denied": "Nothing has changed.",
  "/mahjong/deal/0": "cut short",
  "/mahjong/layout/unknown": "does not lead to a layout",
  [`/mahjong/game/${SEED}`]: "not on this device",
  [`/replay/${SEED}`]: "No such replay",
  "/nowhere": "Nothing here",
};

test("every page, as a visitor sees it", async ({ page }) => {
  for (const [address, words] of Object.entries(PAGES)) await open(page, address, words);
});

test("the choice of language", async ({ page }) => {
  await open(page, "/settings", "Language");
  await cutOff(page, "**/*-de.txt");
  await chooseLanguage(page, "Deutsch");
  await sees(page, "could not be downloaded");
});

test("a player's own pages and dialogs", async ({ page }) => {
  await registerInGreek(page);
  for (const setup of [PEBBLE, PEBBLE, DAILY_MAHJONG]) await win(page, setup);
  await open(page, "/statistics", "Cleared in");
  await open(page, "/calendar", "1 day won");
  await open(page, "/mahjong/daily", "You are number");
  await open(page, "/leaderboards?type=mahjong-daily", "Your rank");
  await open(page, "/quests", "This week");
  await open(page, "/account", "This device.");
  await openDialogs(page, ["Change name", "Get a new code", "About Pro", "Sign out everywhere", "Delete…"]);
  await choose(page, "Change password");
  await submit(
    page,
    { [pseudo("Current password")]: "wrong", [pseudo("New password")]: PASSWORD },
    pseudo("Save password"),
  );
  await sees(page, "not your password");
  await page.keyboard.press("Escape");
  await choose(page, "New token");
  await choose(page, "Make the token");
  await sees(page, "shown this once");
});

test("refused forms and files", async ({ page }) => {
  const fill = (fields: object, label: string) =>
    submit(page, Object.fromEntries(Object.entries(fields).map(([name, text]) => [pseudo(name), text])), pseudo(label));
  const { name, email } = someone();
  await open(page, "/account/sign-in", "Sign in");
  await fill({ Email: email, Password: PASSWORD }, "Sign in");
  await sees(page, "is wrong");
  await open(page, "/account/sign-up", "Sign up");
  await fill({ Name: name, Email: email, Password: PASSWORD }, "Sign up");
  await sees(page, "Your recovery code");
  await open(page, "/layouts", "Koi");
  const files = {
    α: "",
    β: "{",
    γ: "words",
    δ: '[{"name":"δ","map":[[0,[[0,[0,2,4]]]]]}]',
    ε: '[{"name":"ε","map":[[0,[[0,[0,2]]]]]}]',
  };
  const chosen = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  await page.locator("input[type=file]").setInputFiles(chosen);
  await sees(page, "the file is empty");
});

test("drawing a layout", async ({ page }) => {
  await open(page, "/layouts", "Koi");
  await choose(page, "Surprise me");
  await sees(page, "It can be cleared");
  await choose(page, "Add to my layouts");
  await choose(page, "Change it");
  await page.getByText(pseudo("Draw with buttons")).click();
  await openDialogs(page, ["Save as a file"]);
  await choose(page, "Start from another layout");
  await choose(page, "Empty sheet");
  await sees(page, "No tiles yet");
  for (const name of ["Mirror left and right", "Add or remove a tile", "Go up a layer"]) await choose(page, name);
  await sees(page, "Tiles go in pairs");
  await choose(page, "Add or remove a tile");
  await sees(page, "It cannot be cleared");
});

test("circles", async ({ page, newDevice }) => {
  const { invite } = await api(await newDevice(), "circles", { title: "Κύκλος", name: "Όλγα" });
  await open(page, `/join/${invite}`, "All you need is a name");
  await open(page, "/circles", "You are not in a circle yet");
  await submit(
    page,
    { [pseudo("Name of the circle")]: "Τάξη", [pseudo("Your name")]: "Άννα" },
    pseudo("Make the circle"),
  );
  await sees(page, "Not played");
  const circle = page.url();
  await win(page, DAILY_MAHJONG);
  await open(page, `${circle}?type=mahjong-daily`, "has finished");
  await open(page, `${circle}?view=week&type=mahjong-daily`, "From Monday to Sunday");
  await open(page, `${circle}?view=members`, "For the owner");
  await openDialogs(page, ["Rename the circle", "Token for a chat bot", "Delete the circle", "Leave the circle"]);
  await open(page, `${circle}?view=events`, "There is none yet");
  await choose(page, "Set an event");
  await submit(page, { [pseudo("Name of the event")]: "Αγώνας" }, pseudo("Set the event"));
  await sees(page, "You have one try");
});

const refusal = (code: string) => ({ error: { code, message: "For programmers", request_id: "id", retry_after: 30 } });
for (const code of ["rate_limited", "quota_spent", "unavailable", undefined]) {
  test(`when the API answers ${code ?? "nothing"}`, async ({ page }) => {
    const words = { rate_limited: "a lot at once", quota_spent: "too busy", unavailable: "went wrong" }[String(code)];
    await becomeSomeone(page);
    await page.route("**/api/**", (route) =>
      code ? route.fulfill({ status: 503, json: refusal(code) }) : route.abort(),
    );
    await open(page, "/mahjong/daily", "cannot be paused");
    await page.locator(".curtain .primary").click();
    await sees(page, words ?? "cannot be reached");
    for (const address of ["/calendar", "/statistics", "/leaderboards", "/quests", `/replay/${SEED}`]) {
      await open(page, address, words ?? "cannot be reached");
    }
    await sit(page, "/mahjong");
    await playSome(page, 1);
    await choose(page, "Pause");
    await choose(page, "Resume");
    await choose(page, "New deal");
    await choose(page, "End here, with a summary");
    await sees(page, "could not be sent");
    await open(page, "/", "is waiting");
  });
}

test("when the site itself does not load", async ({ page, problems }) => {
  problems.allow(/Failed to fetch/);
  await cutOff(page, "**/site_bg*");
  await open(page, "/settings", "This page could not be loaded");
  await cutOff(page, "**/game_bg*");
  await open(page, "/", "The site could not load");
});
