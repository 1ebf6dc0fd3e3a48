import { api, dialog, playSome, press, saved, sit, tool } from "./play.ts";
import { expect, test } from "./server.ts";

test.use({ vars: { RATE_LIMIT_SCALE: "0.25" } });

test("a restart that is rate limited shows the real wait, and keeps the game meanwhile", async ({ page, problems }) => {
  problems.allow(/status of 429/);
  await sit(page, "/merge");
  await playSome(page, 1);
  const { seed } = await saved(page);
  await tool(page, "New game").click();
  while ((await page.request.post("/api/games", { data: { game: "merge", mode: "practice" } })).ok());

  const refusal = page.waitForResponse((response) => response.status() === 429);
  await press(page, "New game");
  const wait = Number((await refusal).headers()["retry-after"]);
  await expect(dialog(page)).toContainText(new RegExp(`start another in (${wait}|${wait - 1}) s`));
  await expect(dialog(page).getByRole("button", { name: "New game" })).toBeDisabled();
  expect(await saved(page)).toMatchObject({ seed, ended: false });

  await press(page, "New game");
  await expect(page.locator(".counts")).toContainText("0 slides");
  expect((await api(page, `games/${(await saved(page)).ticket.id}`)).seed).not.toBe(seed);
});
