import type { Page } from "playwright-core";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { type Guest, joinMatch } from "../server/rooms/testing/guests.ts";
import { seconds } from "../shared/core/time.ts";
import { KeyBit } from "../shared/sleigh/santa.ts";
import { seriousViolations } from "./testing/axe.ts";
import { hideTab } from "./testing/hidden-tab.ts";
import { button, useSite } from "./testing/pages.ts";
import { type Saved, saveMatch, takeSeat } from "./testing/saved-match.ts";
import { endlessRun, pinOf } from "./testing/side-games.ts";

const site = useSite();
let run: Saved;
let page: Page;
let errors: string[];
let watcher: Guest;

beforeAll(async () => {
  run = await saveMatch(site.server, endlessRun());
});

beforeEach(async () => {
  ({ page, errors } = await site.open("about:blank", { viewport: { width: 844, height: 390 }, hasTouch: true }));
  await takeSeat(page, site.server, run);
  await pinOf(page).waitFor();
  await button(page, "Jump").waitFor();
  watcher = await joinMatch(site.server, run.roomId);
});

const santa = () => watcher.state.sleigh.santas.get("star");
const serverHolds = (bits: number) => expect.poll(() => santa().held).toBe(bits);

async function middleOf(name: string) {
  const { x, y, width, height } = await button(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("the arrows and Space reach the server, several at once", async () => {
  const keys = { ArrowLeft: KeyBit.left, ArrowRight: KeyBit.right, ArrowUp: KeyBit.jump, Space: KeyBit.throw };
  let held = 0;
  for (const [key, bit] of Object.entries(keys)) {
    await page.keyboard.down(key);
    held |= bit;
    await serverHolds(held);
  }
  await expect.poll(() => watcher.state.sleigh.presents.size).toBeGreaterThan(0);
  for (const key of Object.keys(keys)) await page.keyboard.up(key);
  await serverHolds(0);
});

test("one finger holds right while another taps jump, and each is tracked by itself", async () => {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const thumb = { id: 1, ...(await middleOf("Right")) };
  const finger = { id: 2, ...(await middleOf("Jump")) };
  await touch("touchStart", thumb);
  await touch("touchStart", thumb, finger);
  await serverHolds(KeyBit.right | KeyBit.jump);
  await expect.poll(() => santa().height).toBeGreaterThan(0);
  await touch("touchEnd", finger);
  await serverHolds(KeyBit.right);
  await touch("touchMove", { id: 1, ...(await middleOf("Left")) });
  await serverHolds(KeyBit.left);
  await touch("touchEnd");
  await serverHolds(0);
});

test("a mouse button let go off the button stops the move", async () => {
  await button(page, "Right").hover();
  await page.mouse.down();
  await page.mouse.move(420, 150);
  await serverHolds(KeyBit.right);
  await page.mouse.up();
  await serverHolds(0);
});

test("losing the window's focus stops the move", async () => {
  await page.keyboard.down("ArrowLeft");
  await serverHolds(KeyBit.left);
  await page.evaluate(() => document.body.appendChild(document.createElement("iframe")).contentWindow.focus());
  await serverHolds(0);
});

test("a key that was down during a reload is let go", async () => {
  await page.keyboard.down("ArrowRight");
  await serverHolds(KeyBit.right);
  await page.reload();
  await serverHolds(0);
});

test("after a hidden tab, a key is stamped with the present and not with the tick last drawn", async () => {
  const show = await hideTab(page);
  const backAt = watcher.state.tick + seconds(3);
  await expect.poll(() => watcher.state.tick).toBeGreaterThan(backAt);
  await show();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.keyboard.down("ArrowRight");
  await serverHolds(KeyBit.right);
  expect(santa().heard).toBeGreaterThanOrEqual(backAt);
  expect(errors).toEqual([]);
});

test("the switch hides the buttons", async () => {
  const toggle = page.getByRole("switch", { name: "On-screen buttons" });
  await toggle.click();
  await button(page, "Jump").waitFor({ state: "hidden" });
  await toggle.click();
  await button(page, "Jump").waitFor();
  expect(await seriousViolations(page)).toEqual([]);
});

test("Space scrolls and presses nothing during play, and is the browser's again when play stops", async () => {
  await page.evaluate(() => {
    document.body.style.height = "5000px";
    (document.activeElement as HTMLElement).blur();
  });
  for (const focus of [() => {}, () => button(page, "Menu").focus()]) {
    await focus();
    await page.keyboard.down("Space");
    await serverHolds(KeyBit.throw);
    await page.keyboard.up("Space");
    await serverHolds(0);
  }
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(await page.getByRole("dialog").count()).toBe(0);

  await button(page, "Pause").press("Enter");
  await button(page, "Jump").waitFor({ state: "hidden" });
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await page.keyboard.press("Space");
  await page.waitForFunction(() => scrollY > 0);
  await button(page, "Menu").press("Space");
  await page.getByRole("dialog").waitFor();
  expect(errors).toEqual([]);
});
