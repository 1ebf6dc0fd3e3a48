// The timer, pausing, the daily's date and the sprint.
import type { Page } from "@playwright/test";
import {
  api,
  dialog,
  playMergeOut,
  playSome,
  press,
  SEED,
  saved,
  seated,
  setHidden,
  sit,
  switchProOn,
  tile,
  tool,
  verified,
} from "./play.ts";
import { expect, test } from "./server.ts";

const timer = (page: Page) => page.getByRole("timer");
const DAY = 86_400_000;

test("the timer is read from the clock, so a throttled tab loses nothing", async ({ page }) => {
  await page.clock.install();
  await sit(page, "/mahjong");
  await page.clock.fastForward("05:00");
  await expect(timer(page)).toHaveText(/^5:0\d$/);
});

test("a second that turns just after a move is shown once the move has been", async ({ page }) => {
  await page.clock.install();
  await sit(page, `/merge/deal/${SEED}`);
  await page.clock.pauseAt(Date.now() + 5000);
  await playSome(page, 1);
  await page.clock.runFor(1000);
  const before = await timer(page).innerText();
  while ((await timer(page).innerText()) === before) await page.clock.runFor(20);
  const shown = await timer(page).innerText();
  await page.clock.runFor(970);
  await playSome(page, 1);
  await page.clock.runFor(60);
  await expect(timer(page)).toHaveText(shown);
  await page.clock.runFor(100);
  await expect(timer(page)).not.toHaveText(shown);
});

test("pausing or hiding the page hides the board and stops a practice clock", async ({ page }) => {
  await page.clock.install();
  await sit(page, "/mahjong");
  for (const pause of [() => page.keyboard.press("p"), () => setHidden(page, true)]) {
    await pause();
    await expect(page.locator("[data-tile]")).toHaveCount(0);
    await page.clock.fastForward("10:00");
    await setHidden(page, false);
    await page.getByRole("button", { name: "Resume" }).click();
    await expect(page.locator("[data-tile]")).toHaveCount(144);
    await expect(timer(page)).toHaveText(/^0:\d\d$/);
  }
});

test("a ranked game says that the server's clock keeps running, and it does", async ({ page }) => {
  await page.clock.install();
  await sit(page, "/mahjong/daily");
  await tool(page, "Pause").click();
  await expect(page.locator(".curtain")).toContainText("the server's clock keeps running");
  await page.clock.fastForward("02:00");
  await expect(timer(page)).toHaveText(/^2:0\d$/);
});

test("the timer can be hidden, blocked tiles dimmed, and sounds are off until asked for", async ({ page }) => {
  await page.addInitScript(() => {
    OscillatorNode.prototype.stop = () => sessionStorage.setItem("sounded", "yes");
  });
  const sounded = () => page.evaluate(() => sessionStorage.getItem("sounded"));
  await sit(page, `/mahjong/deal/${SEED}/turtle`);
  await playSome(page, 1);
  expect(await sounded()).toBeNull();
  await page.goto("/settings");
  for (const name of ["Hide the timer", "Quiet sounds", "Dim blocked tiles"]) await page.getByLabel(name).check();
  await page.goBack();
  await seated(page);
  await playSome(page, 1);
  expect(await sounded()).toBe("yes");
  await expect(timer(page)).toHaveCount(0);
  await expect(tile(page, 5)).toHaveCSS("background-color", "rgb(201, 198, 184)");
});

test("the server's date decides the daily, whatever the device's clock and zone", async ({
  page,
  newDevice,
  server,
}) => {
  const { date } = await api(page, "today");
  const wrong = await newDevice({ timezoneId: "Pacific/Kiritimati", baseURL: server.url });
  await wrong.clock.install({ time: Date.now() + 400 * DAY });
  await sit(wrong, "/mahjong/daily");
  await sit(page, "/mahjong/daily");
  await expect(wrong.locator(".title")).toContainText(`Daily of ${date}`);
  await expect(timer(wrong)).toHaveText(/^0:\d\d$/);
  expect((await saved(wrong)).seed).toBe((await saved(page)).seed);
});

test("a daily that is in progress at midnight goes on under its own date", async ({ page }) => {
  await sit(page, "/merge/daily");
  await playSome(page, 2);
  const save = await saved(page);
  await page.goto("/robots.txt");
  const old = JSON.stringify({ ...save, ticket: { ...save.ticket, date: "2026-12-31" } });
  await page.evaluate((value) => localStorage.setItem("tileflow.save./merge/daily", value), old);
  await sit(page, "/merge/daily");
  await expect(page.locator(".title")).toContainText("Daily of 2026-12-31");
  await expect(page.locator(".counts")).toContainText("2 slides");
  await tool(page, "New game").click();
  await press(page, "Play today's daily");
  await expect(page.locator(".title")).toContainText(`Daily of ${save.ticket.date}`);
});

test("the daily shows as new, in progress and done, shares no spoiler, and a retry is assisted", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const daily = page.getByRole("region", { name: "Arithmetic Merge" }).getByRole("link", { name: "Daily" });
  await page.goto("/");
  await expect(daily).toContainText("New");
  await daily.click();
  await seated(page);
  await playSome(page, 1);
  await page.goBack();
  await expect(daily).toContainText("In progress");
  await daily.click();
  await seated(page);
  await playMergeOut(page);
  const { seed, ticket } = await saved(page);
  const won = (await verified(page)).outcome === "won";
  await expect(dialog(page)).toContainText(won ? "Verified and counted, and ranked." : "Verified and counted.");
  await press(page, "Copy result");
  await expect(dialog(page)).toContainText("Copied");
  const line = await page.evaluate(() => navigator.clipboard.readText());
  expect(line).toMatch(new RegExp(`^Arithmetic Merge, ${ticket.date}: [\\w ]+\\. http://[\\d.:]+/merge/daily$`));
  await dialog(page).getByRole("link", { name: "Done" }).click();
  await expect(daily).toContainText("Done");

  await page.evaluate(() => localStorage.removeItem("tileflow.save./merge/daily"));
  await daily.click();
  await press(page, "Play again");
  await press(page, "Retry this deal");
  await expect(page.locator(".title")).toContainText("assisted");
  expect(await saved(page)).toMatchObject({ seed, moves: "" });
});

test("a sprint turns red under 30 s, and locks at zero with its score", async ({ page }) => {
  await page.clock.install();
  await switchProOn(page);
  await page.getByRole("link", { name: "Sprint" }).click();
  await page.getByRole("button", { name: "Start the sprint" }).click();
  await expect(timer(page)).toHaveText(/^(3:00|2:5\d)$/);
  await playSome(page, 3);
  await expect(timer(page)).not.toHaveClass("warning");
  // The server's clock cannot be moved, so its verdict is held back: it would not agree that time was up.
  await page.route("**/finish", () => {});
  await page.clock.fastForward("02:31");
  await expect(timer(page)).toHaveClass("warning");
  await page.clock.fastForward("00:30");
  await expect(dialog(page, "Time's up.")).toContainText("Score300");
  await page.keyboard.press("Escape");
  await expect(timer(page)).toHaveText("0:00");
  const { legal_moves, move_count } = await verified(page);
  for (const id of legal_moves[0].split("-")) await tile(page, id).click({ force: true });
  expect((await verified(page)).move_count).toBe(move_count);
});
