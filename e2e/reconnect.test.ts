import { join } from "node:path";
import Database from "libsql";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { joinMatch, until } from "../server/rooms/testing/guests.ts";
import { DATABASE_FILE } from "../server/store/sqlite.ts";
import { shownBoard } from "./testing/board.ts";
import { button, field, heading, seatsShown, useSite } from "./testing/pages.ts";

const site = useSite();

const SMALL = { viewport: { width: 800, height: 540 } };
const reconnecting = (page: Page) => page.getByRole("dialog", { name: "Reconnecting…" });

test("a reload, the home page and a later visit all return to the same seat", async () => {
  const host = await site.host();
  const { page } = await site.open(host.invite);
  const seats = ["Ada / Host", `${await field(page, "Your name").inputValue()} / You`];
  await page.reload();
  await expect.poll(() => seatsShown(page)).toEqual(seats);

  await page.goto(new URL("/", host.invite).href);
  await button(page, "Continue").click();
  await expect.poll(() => seatsShown(page)).toEqual(seats);

  const later = await page.context().newPage();
  await page.close();
  await later.goto(host.invite);
  await expect.poll(() => seatsShown(later)).toEqual(seats);
});

test("the invite in a second tab takes a second seat, even while the first tab is busy", async () => {
  const { page, invite } = await site.host();
  const other = await page.context().newPage();
  await page.evaluate(() => {
    // As if the other tab's question found this one in the middle of a long frame.
    const post = BroadcastChannel.prototype.postMessage;
    BroadcastChannel.prototype.postMessage = function (answer) {
      setTimeout(() => post.call(this, answer), 400);
    };
  });
  await other.goto(invite);
  await expect.poll(() => seatsShown(other)).toEqual(["Ada / Host", "Ada / You"]);
  await expect.poll(() => seatsShown(page)).toEqual(["Ada / You, host", "Ada"]);
});

test("a seat moves between tabs only when asked to, and leaving frees it", async () => {
  const { page, roomId, invite } = await site.host();
  const watcher = await joinMatch(site.server, roomId);
  const other = await page.context().newPage();
  await other.goto(new URL("/", invite).href);
  await button(other, "Continue").click();
  await heading(page, "You are playing somewhere else").waitFor();
  await button(page, "Play here").click();
  await heading(other, "You are playing somewhere else").waitFor();
  expect(watcher.state.players.size).toBe(1);

  await button(page, "Leave").click();
  await button(page, "Host a game").waitFor();
  expect(await button(page, "Continue").count()).toBe(0);
  await until(() => watcher.state.players.size === 0);
});

test("two players in mid-wave play on after the server is killed, touching nothing", async () => {
  const host = await site.host("Ada", SMALL);
  const guest = await site.open(host.invite, SMALL);
  const pages = [host.page, guest.page];
  await field(guest.page, "Invite link").waitFor();
  await host.page.getByRole("switch", { name: "Sandbox" }).click();
  await button(host.page, "Start").click();
  const before = await joinMatch(site.server, host.roomId);
  for (const page of pages) await page.getByRole("button", { name: /^Ready/ }).click();
  await until(() => before.state.phase === "wave");
  // An acknowledged command, so the wave's start is saved. The pause also holds the wave on a slow machine.
  await host.page.getByRole("button", { name: "Menu" }).click();
  await button(host.page.getByRole("dialog"), "Pause").click();
  await until(() => before.state.speed === 0);
  await button(host.page, "Resume").first().click();
  await until(() => before.state.speed === 1);

  await site.server.stop("SIGKILL");
  for (const page of pages) await reconnecting(page).waitFor();
  site.server = await site.server.restart();
  const after = await joinMatch(site.server, host.roomId);
  expect([after.state.phase, after.state.defence.wave]).toEqual(["wave", 1]);

  for (const page of pages) await reconnecting(page).waitFor({ state: "detached" });
  await until(() => [...after.state.players.values()].every((player) => player.connected));
  expect([...after.state.players.keys()]).toEqual(["star", "moon"]);
  const { tick } = after.state;
  for (const page of pages) await expect.poll(async () => (await shownBoard(page)).tick).toBeGreaterThan(tick);
});

test("a connection that goes silent is noticed, and the page comes back to its seat", async () => {
  const { page } = await site.host();
  site.server.child.kill("SIGSTOP");
  await reconnecting(page)
    .waitFor()
    .finally(() => site.server.child.kill("SIGCONT"));

  await button(page, "Add a bot").click();
  await expect.poll(() => seatsShown(page)).toEqual(["Ada / You, host", "Cocoa / Bot"]);
});

test("a page older than the server reloads itself, once", async () => {
  const { page } = await site.host();
  await page.route("**/api/info", (route) =>
    // Only while the server is up: a reload with it down would land on the browser's error page.
    fetch(`${site.server.url}/api/info`).then(
      (answer) => route.fulfill({ status: answer.status, json: { build: "newer", addresses: [] } }),
      () => route.abort(),
    ),
  );
  let loads = 0;
  page.on("request", (request) => request.isNavigationRequest() && loads++);
  const reloaded = page.waitForEvent("load");
  site.server = await site.server.restart("SIGKILL");
  await reloaded;
  await expect.poll(() => seatsShown(page)).toEqual(["Ada / You, host"]);

  await site.server.stop("SIGKILL");
  await reconnecting(page).waitFor();
  site.server = await site.server.restart();
  await reconnecting(page).waitFor({ state: "detached" });
  expect(loads).toBe(1);
});

test("players are warned for as long as the match is not being saved", async () => {
  const { page } = await site.host();
  const warning = page.getByText("The server can’t save right now");
  const rival = new Database(join(site.server.data, DATABASE_FILE));
  rival.exec("PRAGMA busy_timeout = 20000; BEGIN IMMEDIATE");
  try {
    await button(page, "Add a bot").click();
    await warning.waitFor();
  } finally {
    rival.exec("ROLLBACK");
    rival.close();
  }
  await warning.waitFor({ state: "detached" });
});

test("a wrong link and a refusal to host each say what to do next", async () => {
  const { page } = await site.open("/m/nothing#here");
  await heading(page, "No match at this link").waitFor();
  await button(page, "Home").click();

  const full = { status: 503, json: { code: 503, error: "server-full: no room" } };
  await page.route("**/matchmake/**", (route) => route.fulfill(full));
  await button(page, "Host a game").click();
  await heading(page, "The server is full").waitFor();
  await button(page, "Try again").waitFor();
});
