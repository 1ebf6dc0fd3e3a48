// Accounts with a password, and what a player can do with one.
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { api, dialog, playMergeOut, playSome, saved, sit } from "./play.ts";
import {
  button,
  DAILY_MERGE,
  figure,
  heading,
  link,
  PASSWORD,
  PEBBLE,
  register,
  signIn,
  signUp,
  someone,
  submit,
  win,
} from "./players.ts";
import { expect, test } from "./server.ts";

const alert = (page: Page) => page.getByRole("alert").filter({ hasText: /./ });
const status = async (page: Page) => (await page.request.get("/api/me")).status();
const merge = (page: Page) => page.getByRole("region", { name: "Arithmetic Merge" });

async function downloaded(page: Page, label: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFile(await file.path(), "utf8");
}

test("signing up after a good game keeps it, with its rank and quest", async ({ page }) => {
  await sit(page, "/merge/daily");
  await playMergeOut(page);
  await link(page, "Sign up to be listed").click();
  const person = someone();
  await signUp(page, person);
  await expect(page.getByText(person.email)).toBeVisible();

  await page.goto("/statistics");
  await expect(figure(merge(page), "Won")).toHaveText("1");
  await page.goto("/leaderboards?type=merge-daily");
  await expect(figure(page, "Your rank")).toHaveText(/^\d+$/);
  await page.goto("/quests");
  await expect(figure(page, "Points")).toHaveText("30");
});

test("signing in joins a guest's games to the account, even one that has yet to be sent", async ({
  page,
  newDevice,
  problems,
}) => {
  problems.allow(/net::ERR_/);
  const other = await newDevice();
  const person = await register(other);
  await win(other, { game: "merge", mode: "practice" });

  await page.route("**/finish", (route) => route.abort());
  await sit(page, "/merge/daily");
  await playMergeOut(page);
  await expect(page.getByText("waiting to be sent")).toBeVisible();
  await signIn(page, person);
  await expect(heading(page)).toHaveText("Account");
  await page.unroute("**/finish");

  await page.goto("/statistics");
  await expect(figure(merge(page), "Won")).toHaveText("2");
  await expect(figure(merge(page), "Played")).toHaveText("2");
});

test("an email is the same account however it is typed", async ({ page, newDevice, problems }) => {
  problems.allow(/status of 409/);
  const person = await register(await newDevice());
  const typed = ` ${person.email.toUpperCase()} `;
  await page.goto("/account/sign-up");
  await submit(page, { Name: someone().name, Email: typed, Password: PASSWORD }, "Sign up");
  await expect(alert(page)).toContainText(/email/i);
  await signIn(page, { ...person, email: typed });
  await expect(page.getByText(person.name)).toBeVisible();
});

test("case, spacing and invisible characters do not make a second name", async ({ page, newDevice, problems }) => {
  problems.allow(/status of 409/);
  const { name } = await register(await newDevice(), someone("Anna"));
  await register(page);
  await page.goto("/account");
  await button(page, "Change name").click();
  for (const twin of [name.toUpperCase(), `  ${name.replace(" ", "   ")} `, name.replace("nn", "n\u200bn")]) {
    const [reply] = await Promise.all([page.waitForResponse("**/api/me"), submit(page, { Name: twin }, "Save name")]);
    expect(reply.status()).toBe(409);
    await expect(alert(page)).toContainText(/name/i);
    await expect(page.getByLabel("Name", { exact: true })).toHaveValue(twin);
  }
  await submit(page, { Name: `${name} II` }, "Save name");
  await expect(page.getByText(`${name} II`)).toBeVisible();
  await expect(button(page, "Change name")).toBeFocused();
});

test("a wrong password or an outage is named, and what was typed stays", async ({ page, newDevice, problems }) => {
  problems.allow(/status of 401/, /net::ERR_/);
  const person = await register(await newDevice());
  await signIn(page, { ...person, password: "not this one" });
  await expect(alert(page)).toHaveText("The email or the password is wrong.");
  await button(page, "Show").click();
  await expect(page.getByLabel("Password")).toHaveAttribute("type", "text");
  await expect(page.getByLabel("Password")).toHaveValue("not this one");

  await page.route("**/login", (route) => route.abort(), { times: 1 });
  await submit(page, { Password: PASSWORD }, "Sign in");
  await expect(alert(page)).toContainText("cannot be reached");
  await page.getByLabel("Password").press("Enter");
  await expect(heading(page)).toHaveText("Account");
});

test("forms tell a password manager what each field is", async ({ page }) => {
  const hints = () =>
    page.locator("form input").evaluateAll((all) => all.map((one) => one.getAttribute("autocomplete")));
  const forms = {
    "sign-in": ["username", "current-password"],
    "sign-up": ["nickname", "username", "new-password"],
    recover: ["username", "off", "new-password"],
  };
  for (const [form, expected] of Object.entries(forms)) {
    await page.goto(`/account/${form}`);
    await expect.poll(hints).toEqual(expected);
  }
  const { email } = await register(page);
  await page.goto("/account");
  await button(page, "Change password").click();
  await expect.poll(hints).toEqual(["username", "current-password", "new-password"]);
  await expect(page.locator("[autocomplete=username]")).toHaveValue(email);
});

test("signing in returns to the page that asked, and never to another site", async ({ page, newDevice, server }) => {
  const { email, password } = await register(await newDevice());
  await page.goto("/quests");
  await link(page, "Sign in").click();
  await submit(page, { Email: email, Password: password }, "Sign in");
  await expect(heading(page)).toHaveText("Quests");
  for (const elsewhere of ["//localhost:1/merge", "/\\localhost:1", "/.//localhost:1", "javascript:void 0"]) {
    await page.goto(`/account/sign-in?return_to=${encodeURIComponent(elsewhere)}`);
    await submit(page, { Email: email, Password: password }, "Sign in");
    await expect(page).toHaveURL(`${server.url}/account`);
  }
});

test("the recovery code is shown once, works once, and ends the old sessions", async ({
  page,
  newDevice,
  problems,
}) => {
  problems.allow(/status of 401/);
  const person = someone();
  await page.goto("/account/sign-up");
  await submit(page, { Name: person.name, Email: person.email, Password: PASSWORD }, "Sign up");
  const code = await page.locator(".secret").innerText();
  expect(await downloaded(page, "Download")).toContain(code);
  expect(await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]))).not.toContain(code);
  await button(page, "I have saved it").click();
  await expect(page.getByText(code)).toHaveCount(0);

  const other = await newDevice();
  const fields = {
    Email: person.email,
    "Recovery code": ` ${code.toUpperCase()} `,
    "New password": "another password",
  };
  await other.goto("/account/recover");
  await submit(other, fields, "Set the new password");
  await expect(other.locator(".secret")).not.toHaveText(code);
  await page.reload();
  await expect(page.getByText("You are not signed in")).toBeVisible();
  await page.goto("/account/recover");
  await submit(page, fields, "Set the new password");
  await expect(alert(page)).toContainText("recovery code is wrong");
});

test("changing the password needs the old one, and signs other devices out", async ({ page, newDevice, problems }) => {
  problems.allow(/status of 403/);
  const [person, other] = [await register(page), await newDevice()];
  await api(other, "auth/login", person);
  await page.goto("/account");
  await button(page, "Change password").click();
  await submit(page, { "Current password": "not this one", "New password": "another password" }, "Save password");
  await expect(alert(page)).toContainText("not your password");
  await submit(page, { "Current password": PASSWORD }, "Save password");
  await expect(dialog(page)).toHaveCount(0);
  expect([await status(page), await status(other)]).toEqual([200, 401]);
  await signIn(other, { ...person, password: "another password" });
  await expect(other.getByText(person.name)).toBeVisible();
});

test("signing out leaves nothing of the player on show, and the game comes back on signing in", async ({
  page,
  newDevice,
}) => {
  const [person, other] = [await register(page), await newDevice()];
  await api(other, "auth/login", person);
  await win(page, PEBBLE);
  await sit(page, "/merge");
  await playSome(page, 3);
  const { moves } = await saved(page);
  await page.goto("/statistics");
  await expect(page.getByText(/^Cleared in/)).toBeVisible();
  await page.getByRole("link", { name: "Account" }).click();
  await button(page, "Sign out").click();
  await expect(page.getByText("You are not signed in")).toBeVisible();
  await page.getByRole("link", { name: "Statistics" }).click();
  await expect(page.getByText("No finished games yet.")).toHaveCount(2);
  expect(await status(other)).toBe(200);

  await signIn(page, person);
  await expect(heading(page)).toHaveText("Account");
  await page.getByRole("link", { name: "Statistics" }).click();
  await page.getByRole("link", { name: /In progress/ }).click();
  await expect.poll(async () => (await saved(page).catch(() => ({}))).moves).toBe(moves);
});

test("a token works until the player signs out everywhere", async ({ page, newDevice }) => {
  const { name } = await register(page);
  await page.goto("/account");
  await button(page, "Get a token").click();
  await button(page, "Make a token").click();
  const headers = { Authorization: `Bearer ${await page.locator(".secret").innerText()}` };
  const { request } = await newDevice();
  expect(await (await request.get("/api/me", { headers })).json()).toMatchObject({ name });

  await page.keyboard.press("Escape");
  await button(page, "Sign out everywhere").click();
  await dialog(page).getByRole("button", { name: "Sign out everywhere" }).click();
  await expect(page.getByText("You are not signed in")).toBeVisible();
  expect((await request.get("/api/me", { headers })).status()).toBe(401);
});

test("the export is one file with every game, however many pages it took", async ({ page }) => {
  const { email } = await register(page);
  const won = await win(page, DAILY_MERGE);
  for (let started = 0; started < 55; started++) await api(page, "games", PEBBLE);
  await page.goto("/account");
  const file = JSON.parse(await downloaded(page, "Export"));
  expect(file).toMatchObject({ player: { email }, next: null, bests: [{ game_id: won.id }] });
  expect(file.games).toHaveLength(56);
  expect(file.games.at(-1).moves).toBe(won.moves);
});

test("deleting needs the password, and takes the account and its replays", async ({ page, problems }) => {
  problems.allow(/status of 40[134]/);
  const person = await register(page);
  const { id } = await win(page, PEBBLE);
  await page.goto("/account");
  await button(page, "Delete…").click();
  await submit(page, { "Current password": "not this one" }, "Delete everything");
  await expect(alert(page)).toContainText("not your password");
  await submit(page, { "Current password": PASSWORD }, "Delete everything");
  await expect(page.getByText("You are not signed in")).toBeVisible();
  await page.goto(`/replay/${id}`);
  await expect(heading(page)).toHaveText("No such replay");
  await signIn(page, person);
  await expect(alert(page)).toContainText("is wrong");
});

test("a guest can switch Pro on and off, and delete everything", async ({ page }) => {
  await page.goto("/account");
  await button(page, "About Pro").click();
  await button(page, "Switch Pro on").click();
  await button(page, "Switch Pro off").click();
  await expect(button(page, "About Pro")).toBeVisible();
  expect(await api(page, "me")).toMatchObject({ guest: true, pro: false });
  await button(page, "Delete…").click();
  await button(page, "Delete everything").click();
  await expect(page.getByText("You are not signed in")).toBeVisible();
  expect(await status(page)).toBe(401);
});

test("where Google is not set up, it is not offered, and its address says so", async ({ page }) => {
  await page.goto("/auth/google");
  await expect(heading(page)).toHaveText("Google sign-in is not set up");
  await link(page, "Sign in with a password").click();
  await page.waitForFunction(() => localStorage["tileflow.today"]);
  await expect(button(page, "Sign in")).toBeVisible();
  await expect(link(page, "Continue with Google")).toHaveCount(0);
});
