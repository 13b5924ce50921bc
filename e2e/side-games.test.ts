import type { BrowserContextOptions, Page } from "playwright-core";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { joinMatch, until } from "../server/rooms/testing/guests.ts";
import { COUNTDOWN_TICKS } from "../shared/core/inputs.ts";
import { seriousViolations } from "./testing/axe.ts";
import { hideTab } from "./testing/hidden-tab.ts";
import { button, field, PHONE, useSite } from "./testing/pages.ts";
import { type Saved, saveMatch, takeSeat } from "./testing/saved-match.ts";
import { bonusRound, pinOf, statOf } from "./testing/side-games.ts";

const SMALL = { viewport: { width: 740, height: 400 } };

const site = useSite();
const bonusRounds: Record<string, Saved> = {};

beforeAll(async () => {
  for (const mode of ["sleigh", "paint"] as const) bonusRounds[mode] = await saveMatch(site.server, bonusRound(mode));
});

async function visit(address: string, options: BrowserContextOptions = SMALL): Promise<Page> {
  const { page, errors } = await site.open(address, options);
  onTestFinished(() => expect(errors).toEqual([]));
  return page;
}

async function playPaintSolo(options?: BrowserContextOptions): Promise<Page> {
  const page = await visit("/", options);
  await page.getByText("Paint", { exact: true }).click();
  await button(page, "Play solo").click();
  return page;
}

const totalOf = (page: Page) => page.locator(".side-total b").textContent();

test.each([
  ["Sleigh Run", "Game over"],
  ["Paint", "Brushes down!"],
])("%s is hosted, joined by link and watched, and everyone gets the same result", async (mode, verdict) => {
  const host = await visit("/");
  await host.getByText(mode, { exact: true }).click();
  await button(host, "Host a game").click();
  const linkOf = (name: string) => field(host, name).inputValue();
  const guest = await visit(await linkOf("Invite link"), PHONE);
  const watchLink = await linkOf("Watch link");
  const spectator = await visit(watchLink);
  const { state, room } = await joinMatch(site.server, watchLink.split("/").at(-1));
  await until(() => state.players.size === 2 && state.spectators.size === 2);
  let mostPlaying = 0;
  room.onStateChange(() => {
    mostPlaying = Math.max(mostPlaying, (state.sleigh?.santas ?? state.paint?.painters)?.size ?? 0);
  });

  await button(host, "Start").click();
  await host.keyboard.down("Space");
  await until(() => state.phase === "over", 120_000);
  await host.keyboard.up("Space");
  expect(mostPlaying).toBe(2);
  for (const page of [host, guest, spectator]) {
    await page.getByRole("heading", { name: verdict }).waitFor();
    expect(await totalOf(page)).toBe(`${state.score}`);
    expect(await page.locator(".side-result li").count()).toBe(2);
    expect(await button(page, "Play again").count()).toBe(page === host ? 1 : 0);
  }
  expect(await button(guest, "Jump").count()).toBe(0);
  expect(await seriousViolations(guest)).toEqual([]);
  await button(host, "Play again").press("Space");
  await until(() => state.phase === "playing");
});

test("Play solo starts Paint in one click, an idle round scores 14, and the best is remembered", async () => {
  const page = await playPaintSolo({ ...SMALL, reducedMotion: "no-preference" });
  expect(await totalOf(page)).toBe("14");
  await page.getByText("A new personal best!").waitFor();
  await page.reload();
  await page.getByText("Your best: 14").waitFor();
});

test("a best from another tab is not lost to a lower score", async () => {
  const page = await playPaintSolo();
  await page.getByText("A new personal best!").waitFor();
  await page.evaluate(() => localStorage.setItem("hearthmaze.best.paint", "100"));
  await button(page, "Play again").click();
  await page.getByText("Your best: 100").waitFor();
  expect(await page.evaluate(() => localStorage.getItem("hearthmaze.best.paint"))).toBe("100");
});

test("a round of Paint that passes in a hidden tab is not drawn, and shows as it ended", async () => {
  const page = await playPaintSolo();
  await button(page, "Play again").waitFor();
  const show = await hideTab(page);
  await button(page, "Play again").dispatchEvent("click");
  const score = statOf(page, "Score");
  await expect.poll(() => score.textContent()).toBe("0");
  expect(await totalOf(page)).toBe("14");
  expect(await score.textContent()).toBe("0");

  await show();
  await expect.poll(() => score.textContent()).toBe("14");
});

// The painter has 1.4 s to go, so a machine that freezes for that long spoils the attempt.
test("in Paint, a click on a button turns the painter, and presses and selects nothing", { retry: 4 }, async () => {
  const page = await playPaintSolo();
  const { x, y } = await button(page, "Menu").boundingBox();
  await page.waitForFunction(() => Number(document.querySelector(".side-stat b")?.textContent) > 1);
  await page.mouse.dblclick(x + 20, y + 20);
  // Two turns bring it back along the second row, where going straight on would have made 14.
  const { state } = await joinMatch(site.server, page.url().split(/[/#]/)[4]);
  await until(() => state.phase === "over");
  expect(state.paint.painters.get("star")).toMatchObject({ x: 1, heading: 3 });
  expect(await page.getByRole("dialog", { name: "Menu" }).count()).toBe(0);
  expect(await page.evaluate(() => getSelection().toString())).toBe("");
});

test.each(["sleigh", "paint"] as const)("a reload or a join in a bonus round of %s lands in it", async (mode) => {
  const { roomId, seat, invitePath } = bonusRounds[mode];
  const host = await visit("about:blank", PHONE);
  await takeSeat(host, site.server, bonusRounds[mode]);
  await host.getByText("and everyone gets a present").waitFor();
  expect(await seriousViolations(host)).toEqual([]);

  // An outside client takes the seat over to run the round just past its countdown, which no click could time.
  const hand = await joinMatch(site.server, roomId, { seat });
  const { state } = hand;
  const board = JSON.stringify(state.defence.grid);
  await hand.ask("speed", { speed: 1 });
  await until(() => state.tick > COUNTDOWN_TICKS);
  await hand.ask("speed", { speed: 0 });
  const secondsLeft = `${Math.ceil((state.deadline - state.tick) / 30)}`;
  const watcher = await joinMatch(site.server, roomId);

  await host.reload();
  const latecomer = await visit(invitePath, { ...SMALL, locale: "ja" });
  await pinOf(latecomer).waitFor();
  expect(await statOf(host, "Time").textContent()).toBe(secondsLeft);
  expect(await statOf(latecomer, "のこり").textContent()).toBe(secondsLeft);
  expect(await host.locator(".side-goal").textContent()).toContain(`/ ${state.bonusTarget}`);
  expect(await button(latecomer, "スキップ").count()).toBe(0);

  await button(host, "Skip").click();
  for (const page of [host, latecomer]) await page.getByRole("toolbar").waitFor();
  await watcher.catchUp();
  expect(watcher.state).toMatchObject({ phase: "build", defence: { wave: 10 } });
  expect(JSON.stringify(watcher.state.defence.grid)).toBe(board);
});
