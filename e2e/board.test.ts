import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { hostMatch, until } from "../server/rooms/testing/guests.ts";
import { cellOnScreen, shownBoard } from "./testing/board.ts";
import { launchBrowser, openPage, pageUrl } from "./testing/browser.ts";
import { hideTab } from "./testing/hidden-tab.ts";
import { useSite } from "./testing/pages.ts";

const site = useSite();
const SMALL = { viewport: { width: 640, height: 400 } };

/** A started sandbox that the test plays over a socket, and a page that watches it with the tune off. */
async function watchSandbox({ settings = {}, options = {}, open = site.open } = {}) {
  const host = await hostMatch(site.server, { settings: { sandbox: true, ...settings } });
  await host.ask("start");
  const noTune = { origin: pageUrl(site.server, ""), localStorage: [{ name: "hearthmaze.music", value: "false" }] };
  const storageState = { cookies: [], origins: [noTune] };
  const address = pageUrl(site.server, `/m/${host.roomId}`);
  const visitor = await open(address, { storageState, reducedMotion: "no-preference", ...options });
  await shownBoard(visitor.page);
  return { host, ...visitor };
}

async function untilShown(page: Page, condition) {
  return until(async () => {
    const board = await shownBoard(page);
    return condition(board) && board;
  }, 60_000);
}

async function nextFrames(page: Page) {
  const { frames } = await shownBoard(page);
  return untilShown(page, (board) => board.frames > frames + 2);
}

/** The share of the pixels in the middle of a cell, as the screen shows them, that pass a test of their colour. */
async function shareOfCell(page: Page, x: number, y: number, passes) {
  const [middle, { cellSize }] = await Promise.all([cellOnScreen(page, x, y), shownBoard(page)]);
  const side = cellSize * 0.8;
  const clip = { x: middle.x - side / 2, y: middle.y - cellSize / 2, width: side, height: side };
  const pixels = await page.evaluate(
    async (png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(png)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return [...pen.getImageData(0, 0, image.width, image.height).data];
    },
    Array.from(await page.screenshot({ clip })),
  );
  return pixels.filter((_, at) => at % 4 === 0 && passes(...pixels.slice(at, at + 3))).length / (pixels.length / 4);
}

const isSnow = (red, green, blue) => Math.min(red, green, blue) > 200;
const isSantaRed = (red, green, blue) => red > 1.6 * Math.max(green, blue);

async function expectBuildingToShow(host, page: Page) {
  expect(await shareOfCell(page, 6, 8, isSnow)).toBeLessThan(0.2);
  expect(await shareOfCell(page, 9, 8, isSantaRed)).toBe(0);
  await host.ask("edit", { tile: "wall", cells: [{ x: 6, y: 8 }] });
  await host.ask("place", { kind: "santa", x: 9, y: 8 });
  await until(async () => (await shareOfCell(page, 6, 8, isSnow)) > 0.5);
  await until(async () => (await shareOfCell(page, 9, 8, isSantaRed)) > 0.05);
}

test("walls and friends show in their cells on an upright phone, where the board is turned", async () => {
  const options = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 };
  const { host, page, errors } = await watchSandbox({ options });
  expect((await shownBoard(page)).turned).toBe(true);
  await expectBuildingToShow(host, page);

  await page.setViewportSize({ width: 844, height: 390 });
  await untilShown(page, ({ turned }) => !turned);
  await until(async () => (await shareOfCell(page, 6, 8, isSnow)) > 0.5);
  expect(errors).toEqual([]);
});

test("with WebGL switched off the game still shows and plays", async () => {
  const plain = await launchBrowser(["--disable-3d-apis"]);
  try {
    const { host, page, errors } = await watchSandbox({ open: (url, options) => openPage(plain, url, options) });
    expect(await page.evaluate(() => document.createElement("canvas").getContext("webgl"))).toBeNull();
    await expectBuildingToShow(host, page);
    await host.ask("summon", { kind: "yeti", count: 20 });
    await untilShown(page, ({ monsters }) => monsters.some(({ x }) => x > 6));
    expect(errors).toEqual([]);
  } finally {
    await plain.close();
  }
});

test("the board comes back after the WebGL context is lost", async () => {
  const { host, page, errors } = await watchSandbox();
  await page
    .locator("[data-board] canvas")
    .last()
    .evaluate(async (canvas: HTMLCanvasElement) => {
      const switchboard = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      const event = (name: string) => new Promise((resolve) => canvas.addEventListener(name, resolve));
      switchboard.loseContext();
      await event("webglcontextlost");
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      switchboard.restoreContext();
      await event("webglcontextrestored");
    });
  await expectBuildingToShow(host, page);
  expect(errors).toEqual([]);
});

test("a ground at rest gives way to every edit and zoom", async () => {
  const { host, page, errors } = await watchSandbox({ options: SMALL });
  const atRest = () => page.locator("[data-board] canvas").first().waitFor({ state: "hidden" });
  await atRest();
  await expectBuildingToShow(host, page);

  const { cellSize } = await shownBoard(page);
  const { x, y } = await cellOnScreen(page, 7, 7);
  await atRest();
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -400);
  await untilShown(page, (board) => board.cellSize > cellSize);
  await atRest();
  expect(await shareOfCell(page, 6, 8, isSnow)).toBeGreaterThan(0.5);
  expect(await shareOfCell(page, 6, 6, isSnow)).toBeLessThan(0.2);
  expect(errors).toEqual([]);
});

/** Notes the most sparks that any frame has, and counts the sounds that start. */
function noteBursts(page: Page) {
  return page.locator("[data-board]").evaluate((element) => {
    const noted = { sparks: 0, sounds: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      noted.sounds++;
      start.call(this, when);
    };
    const look = () => {
      noted.sparks = Math.max(noted.sparks, element.board.shown().sparks);
      requestAnimationFrame(look);
    };
    look();
    window.noted = noted;
  });
}
const noted = (page: Page) => page.evaluate(() => window.noted);

/** In a pause, monsters cannot come and go before the test has seen them. */
async function summonInPause(host, kind: string, count: number) {
  await host.ask("speed", { speed: 0 });
  await host.ask("summon", { kind, count });
  await until(() => host.state.defence.enemies.size === count);
}

async function postSantas(host) {
  for (const x of [5, 7, 9, 11]) for (const y of [1, 4]) await host.ask("place", { kind: "santa", x, y });
}

test("a defeated monster bursts into 32 sparks, with a sound", async () => {
  const { host, page } = await watchSandbox({ options: SMALL });
  await page.keyboard.press("x");
  await postSantas(host);
  await nextFrames(page);
  await noteBursts(page);
  // A burst that falls in a stall of the machine is rightly skipped, so one monster follows another until one shows.
  await until(async () => {
    await summonInPause(host, "imp", 1);
    await host.ask("speed", { speed: 1 });
    await until(() => host.state.defence.enemies.size === 0);
    await untilShown(page, ({ monsters, sparks }) => monsters.length + sparks === 0);
    return (await noted(page)).sparks;
  }, 60_000);
  expect((await noted(page)).sparks).toBe(32);
  expect((await noted(page)).sounds).toBeGreaterThan(0);
});

test("a tab hidden in mid-wave draws nothing, and comes back to the present with no burst", async () => {
  const { host, page, errors } = await watchSandbox({ options: SMALL });
  await page.keyboard.press("x");
  await postSantas(host);
  await summonInPause(host, "mite", 40);
  await untilShown(page, ({ monsters }) => monsters.length > 0);
  const showTab = await hideTab(page);
  const { frames } = await shownBoard(page);

  await host.ask("speed", { speed: 3 });
  await until(() => host.state.defence.enemies.size === 0);
  await summonInPause(host, "krampus", 1);
  await host.ask("chat", { text: "Welcome back" });
  await page.getByText("Welcome back").first().waitFor();
  expect((await shownBoard(page)).frames).toBe(frames);

  await noteBursts(page);
  await showTab();
  const first = await untilShown(page, (board) => board.frames > frames);
  expect(first.tick).toBe(host.state.tick);
  expect(first.monsters.map(({ kind }) => kind)).toEqual(["krampus"]);
  await nextFrames(page);
  expect(await noted(page)).toEqual({ sparks: 0, sounds: 0 });
  expect(errors).toEqual([]);
});

test("on the largest map only the tiles in view are painted, and a wall repaints only those near it", async () => {
  const rows = Array.from({ length: 128 }, () => ".".repeat(128));
  rows[8] = `...N${".".repeat(123)}H`;
  const { host, page } = await watchSandbox({ settings: { mapText: rows.join("\n") } });
  const start = await shownBoard(page);
  const inView = (1280 / start.cellSize + 2) * (720 / start.cellSize + 2);
  // The panels may make the camera settle once or twice.
  expect(start.cellsPainted).toBeLessThan(3 * inView);
  expect(3 * inView).toBeLessThan(128 * 128);

  /** The least of three, as the camera may still be settling during one. */
  async function cellsPaintedForWall(x: number) {
    const counts = [];
    for (const y of [12, 14, 16]) {
      const before = await shownBoard(page);
      await host.ask("edit", { tile: "wall", cells: [{ x, y }] });
      counts.push((await untilShown(page, ({ grid }) => grid[y * 128 + x] !== 0)).cellsPainted - before.cellsPainted);
    }
    return Math.min(...counts);
  }
  expect(await cellsPaintedForWall(100)).toBe(0);
  const near = await cellsPaintedForWall(20);
  expect(near).toBeGreaterThan(0);
  expect(near).toBeLessThan(inView / 10);

  await host.ask("summon", { kind: "imp", count: 1 });
  await untilShown(page, ({ monstersDrawn }) => monstersDrawn === 1);
  await host.ask("speed", { speed: 3 });
  await untilShown(page, ({ monsters, monstersDrawn }) => monsters.length === 1 && monstersDrawn === 0);
});

test("a ground repainted piece by piece is the same as one painted afresh", async () => {
  const { host, page } = await watchSandbox({ options: SMALL });
  const row = (y: number, ...columns: number[]) => columns.map((x) => ({ x, y }));
  for (const [tile, cells] of [
    ["wall", row(5, 14, 15, 16)],
    ["wall", row(6, 15, 16, 17)],
    ["wall", [...row(2, 6), ...row(3, 6), ...row(4, 6, 7)]],
    ["floor", [...row(6, 16), ...row(3, 6)]],
  ]) {
    await host.ask("edit", { tile, cells });
    const last = cells.at(-1);
    await untilShown(page, ({ grid, width }) => (grid[last.y * width + last.x] === 0) === (tile === "floor"));
  }
  const fresh = await site.open(page.url(), SMALL);
  const groundOf = (shown: Page) =>
    shown
      .locator("[data-board] canvas")
      .first()
      .evaluate((canvas: HTMLCanvasElement) => canvas.getContext("2d").getImageData(0, 0, 640, 400).data.join());
  await until(async () => {
    const [mended, whole] = (await Promise.all([page, fresh.page].map(groundOf))).map((bytes) => bytes.split(","));
    // Gradients are dithered, so a channel may differ by a little.
    return mended.every((channel, at) => Math.abs(channel - whole[at]) < 24);
  });
});

test("with reduced motion an idle board stands still, and without it the fire moves", async () => {
  const { page } = await watchSandbox({ options: SMALL });
  async function fireMoves() {
    const { x, y } = await cellOnScreen(page, 18, 5);
    const clip = { x, y, width: 40, height: 40 };
    const before = await page.screenshot({ clip });
    await nextFrames(page);
    return !before.equals(await page.screenshot({ clip }));
  }
  await until(fireMoves);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await until(async () => !(await fireMoves()));
  expect(await fireMoves()).toBe(false);
});
