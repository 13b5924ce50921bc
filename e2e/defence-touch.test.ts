import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Point } from "../shared/core/grid.ts";
import { cellOnScreen, shownBoard } from "./testing/board.ts";
import { column, friendsPosted, playAlone, wallsBuilt, waveCleared } from "./testing/defence.ts";
import { button, heading, PHONE, useSite } from "./testing/pages.ts";

const site = useSite();

/** Playwright only taps, so fingers that stay down go through Chromium's own protocol. */
async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send = (type: "touchStart" | "touchMove" | "touchEnd", points: Point[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  return {
    down: (...points: Point[]) => send("touchStart", points),
    move: (...points: Point[]) => send("touchMove", points),
    up: () => send("touchEnd", []),
  };
}

test.each([
  { width: 390, height: 844 },
  { width: 844, height: 390 },
])("a wave is played by touch at $width×$height", async (viewport) => {
  const { page, state, kit, errors } = await playAlone(site, {}, { ...PHONE, viewport });
  const fingers = await fingersOn(page);
  const at = (x: number, y: number) => cellOnScreen(page, x, y);
  expect((await shownBoard(page)).turned).toBe(viewport.height > viewport.width);

  for (const control of await page.locator(".hud button:visible").all()) {
    const { x, y, width, height } = await control.boundingBox();
    const name = await control.evaluate((element) => element.outerHTML.slice(0, 120));
    expect(Math.min(width, height), name).toBeGreaterThanOrEqual(44);
    expect(Math.min(x, y, viewport.width - x - width, viewport.height - y - height), name).toBeGreaterThanOrEqual(0);
  }

  await button(page, "Wall").tap();
  const end = await at(9, 5);
  await fingers.down(await at(9, 0));
  await fingers.move(end);
  await expect.poll(() => wallsBuilt(state)).toEqual(column(9, 0, 5));
  // The glass is clear of the finger, and has the new wall's white in its middle.
  const glass = page.locator(".loupe");
  const box = await glass.boundingBox();
  expect(Math.hypot(box.x + box.width / 2 - end.x, box.y + box.height / 2 - end.y)).toBeGreaterThan(box.width / 2 + 30);
  const redInMiddle = (canvas) =>
    canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height * 0.42, 1, 1).data[0];
  await expect.poll(() => glass.evaluate(redInMiddle)).toBeGreaterThan(170);
  await fingers.up();

  await button(page, "Santa").tap();
  for (const { x, y } of [await at(9, 5), await at(9, 1)]) await page.touchscreen.tap(x, y);
  await expect.poll(async () => friendsPosted(state)).toEqual(["santa 9,5", "santa 9,1"]);
  await fingers.down(await at(9, 1));
  await fingers.move(await at(9, 4));
  await fingers.up();
  await expect.poll(() => friendsPosted(state)).toEqual(["santa 9,5", "santa 9,4"]);

  await button(page, "Eraser").tap();
  const top = await at(9, 0);
  await page.touchscreen.tap(top.x, top.y);
  await expect.poll(() => wallsBuilt(state)).toEqual(column(9, 1, 5));
  await button(page, "Undo").tap();
  await expect.poll(() => wallsBuilt(state)).toEqual(column(9, 0, 5));

  await button(page, "Ready").tap();
  await waveCleared(state);
  await heading(page, "Pick your present").waitFor();
  await page.locator(".present-card").last().tap();
  await expect.poll(() => kit().presents).toBe(1);
  expect(errors).toEqual([]);
});

test("two fingers zoom and pan without building, and a tap then lands on its cell", async () => {
  const { page, state } = await playAlone(site, {}, PHONE);
  const fingers = await fingersOn(page);
  await button(page, "Wall").tap();
  const { cellSize } = await shownBoard(page);
  const { x, y } = await cellOnScreen(page, 12, 7);
  await fingers.down({ x: x - 30, y }, { x: x + 30, y });
  await fingers.move({ x: x - 60, y: y + 50 }, { x: x + 60, y: y + 50 });
  await fingers.up();
  await expect.poll(async () => (await shownBoard(page)).cellSize / cellSize).toBeCloseTo(2, 0);
  await expect.poll(async () => (await cellOnScreen(page, 12, 7)).y - y).toBeGreaterThan(30);

  const target = await cellOnScreen(page, 11, 8);
  await page.touchscreen.tap(target.x, target.y);
  await expect.poll(() => wallsBuilt(state)).toEqual([[11, 8]]);
});
