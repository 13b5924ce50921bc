import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { until } from "../server/rooms/testing/guests.ts";
import { shownBoard } from "./testing/board.ts";
import { announced, column, friendsPosted, playAlone, wallsBuilt, waveCleared } from "./testing/defence.ts";
import { button, field, heading, useSite } from "./testing/pages.ts";

const site = useSite();

async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

const focused = (page: Page) => page.locator(":focus").ariaSnapshot();

test("a wave is played by keyboard alone, led by the hints and told to a screen reader", async () => {
  const { page, state, kit, errors } = await playAlone(site, {}, { viewport: { width: 1024, height: 600 } });
  const hint = (words: string) => page.getByRole("status").getByText(words).waitFor();

  await hint("Choose Wall");
  await press(page, "1 Shift+ArrowUp Shift+ArrowUp");
  await announced(page, /Column 13, row 1: snow\. Route \d+/);
  await hint("Drag across");
  await page.keyboard.down("Enter");
  await press(page, "Shift+ArrowDown");
  await page.keyboard.up("Enter");
  await expect.poll(() => wallsBuilt(state)).toEqual(column(12, 0, 5));

  await hint("choose Santa");
  await press(page, "2 Enter ArrowUp ArrowUp Enter");
  await expect.poll(() => friendsPosted(state)).toEqual(["santa 12,5", "santa 12,3"]);
  await press(page, "Enter");
  await announced(page, "Carrying Santa");

  await press(page, "ArrowDown Enter");
  await expect.poll(() => friendsPosted(state)).toEqual(["santa 12,5", "santa 12,4"]);
  await press(page, "ArrowUp Delete");
  await expect.poll(() => wallsBuilt(state)).toHaveLength(5);
  await press(page, "ControlOrMeta+Z");
  await expect.poll(() => wallsBuilt(state)).toHaveLength(6);

  await hint("A present is waiting");
  await press(page, "o");
  await heading(page, "Pick your present").waitFor();
  const { item } = kit().cards[1];
  await press(page, "ArrowLeft ArrowRight ArrowRight Enter");
  await until(() => kit().lastCard?.item === item);

  await hint("press Ready");
  await press(page, "r");
  await announced(page, "Wave 1. Lives: 20");
  await waveCleared(state);
  await announced(page, new RegExp(`Wave 1 cleared.*Lives: ${state.defence.lives}$`));
  await heading(page, "Pick your present").waitFor();
  await press(page, "3");
  await until(() => kit().presents === 0);

  await page.reload();
  await shownBoard(page);
  expect(await page.locator(".coach").count()).toBe(0);
  expect(errors).toEqual([]);
});

test("the toolbar is one Tab stop, arrows follow a turned board, and typing in chat plays nothing", async () => {
  const { page, state } = await playAlone(site, {}, { viewport: { width: 390, height: 844 } });
  await button(page, "Chat").focus();
  await press(page, "Enter");
  await field(page, "Message").pressSequentially("1 ready");
  await press(page, "Escape Tab");
  expect(await focused(page)).toContain('button "Wall"');
  expect(await page.getByRole("toolbar").getByRole("button", { pressed: true }).count()).toBe(0);
  await press(page, "Tab");
  expect(await focused(page)).toContain('button "Open present"');
  await press(page, "Shift+Tab ArrowRight Enter");
  expect(await focused(page)).toContain('application "Board"');

  await press(page, "ArrowDown ArrowDown ArrowLeft Enter");
  await expect.poll(() => friendsPosted(state)).toEqual(["santa 14,8"]);
  expect(state.phase).toBe("build");
});
