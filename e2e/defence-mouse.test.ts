import { expect, test } from "vitest";
import { joinMatch, until } from "../server/rooms/testing/guests.ts";
import { SOUTH, WEST } from "../shared/core/grid.ts";
import { FRIENDS } from "../shared/defence/content/friends.ts";
import { cellOnScreen, shownBoard } from "./testing/board.ts";
import {
  announced,
  column,
  drag,
  friendsPosted,
  holdMessages,
  hover,
  joinAda,
  playAlone,
  takeTool,
  wallsBuilt,
  wallsShown,
  waveCleared,
} from "./testing/defence.ts";
import { button, useSite } from "./testing/pages.ts";

const site = useSite();
const SMALL = { viewport: { width: 1024, height: 600 } };

test("two players and a spectator play a wave by mouse, and all three show the same board", async () => {
  const host = await site.host("Ada", SMALL);
  const guest = await site.open(host.invite, SMALL);
  const spectator = await site.open(host.watch, SMALL);
  const { state } = await joinMatch(site.server, host.roomId);
  await button(host.page, "Start").click();

  for (const [{ page }, x] of [
    [host, 5],
    [guest, 9],
  ] as const) {
    await takeTool(page, "Wall");
    await drag(page, [
      [x, 0],
      [x, 5],
    ]);
    await takeTool(page, "Santa");
    await drag(page, [[x, 4]]);
    await drag(page, [[x, 5]]);
  }
  await button(host.page, "Speed 3×").click();
  for (const { page } of [host, guest]) await button(page, "Ready").click();
  await waveCleared(state);

  expect(wallsBuilt(state).sort()).toEqual([...column(5, 0, 5), ...column(9, 0, 5)]);
  expect(friendsPosted(state).sort()).toEqual(["santa 5,4", "santa 5,5", "santa 9,4", "santa 9,5"]);
  const friends = [...state.defence.friends.values()].map(({ kind, owner, x, y }) => ({
    kind,
    owner,
    post: y * state.defence.width + x,
  }));
  for (const { page, errors } of [host, guest, spectator]) {
    await expect
      .poll(() => shownBoard(page))
      .toMatchObject({ grid: [...state.defence.grid], friends: expect.arrayContaining(friends) });
    expect(errors).toEqual([]);
  }
  expect(await spectator.page.getByRole("toolbar").count()).toBe(0);
  await spectator.page
    .getByRole("list", { name: "The team" })
    .getByRole("button", { name: /Ada.*Damage [1-9]/ })
    .waitFor();
});

test.each([1, 1.25, 2, 3])(
  "clicks land at pixel ratio %s, after a resize and when zoomed",
  async (deviceScaleFactor) => {
    const { page, state } = await playAlone(site, {}, { viewport: { width: 700, height: 420 }, deviceScaleFactor });
    await takeTool(page, "Wall");
    /** Just inside two opposite corners of a cell: a miss by two pixels would build a second wall. */
    async function clickCorners(x: number, y: number) {
      const [middle, { cellSize }] = [await cellOnScreen(page, x, y), await shownBoard(page)];
      for (const side of [-1, 1])
        await page.mouse.click(middle.x + side * (cellSize / 2 - 2), middle.y + side * (cellSize / 2 - 2));
    }
    const cellSize = async () => (await shownBoard(page)).cellSize;

    await clickCorners(20, 1);
    const before = await cellSize();
    await page.setViewportSize({ width: 613, height: 377 });
    await expect.poll(cellSize).toBeLessThan(before);
    await clickCorners(4, 4);
    await hover(page, [12, 6]);
    await page.mouse.wheel(0, -400);
    await expect.poll(cellSize).toBeGreaterThan(before);
    const unpanned = await cellOnScreen(page, 13, 7);
    await drag(
      page,
      [
        [12, 6],
        [10, 6],
      ],
      { button: "middle" },
    );
    expect((await cellOnScreen(page, 13, 7)).x).toBeLessThan(unpanned.x);
    await clickCorners(13, 7);
    await expect
      .poll(() => wallsBuilt(state))
      .toEqual([
        [20, 1],
        [4, 4],
        [13, 7],
      ]);
  },
);

test("an edit shows before the server has it, and rolls back with a reason when a teammate got there first", async () => {
  const { page, ada, state, errors } = await joinAda(site, {}, SMALL);
  await ada.ask("edit", { tile: "wall", cells: column(5, 0, 11).map(([x, y]) => ({ x, y })) });
  await takeTool(page, "Wall");
  await hover(page, [5, 12]);
  await page.getByText(/^Route \d+ \(\+2\)$/).waitFor();

  const letThrough = await holdMessages(page);
  await drag(page, [[5, 12]]);
  await expect.poll(() => wallsShown(page)).toEqual(column(5, 0, 12));
  expect(wallsBuilt(state)).toEqual(column(5, 0, 11));
  await ada.ask("edit", { tile: "wall", cells: [{ x: 5, y: 13 }] });
  await letThrough();

  await announced(page, "That would block the only route");
  await expect.poll(() => wallsShown(page)).toEqual([...column(5, 0, 11), [5, 13]]);
  await hover(page, [5, 12]);
  await page.locator(".board-note:not(.refusal)", { hasText: "That would block the only route" }).waitFor();
  expect(errors).toEqual([]);
});

test("on a slow line a friend can be dragged before the server has named it", async () => {
  const { page, state } = await joinAda(site, {}, SMALL);
  await takeTool(page, "Santa");
  const letThrough = await holdMessages(page);
  await drag(page, [[7, 10]]);
  await drag(page, [
    [7, 10],
    [12, 10],
  ]);
  await letThrough();
  await expect.poll(() => friendsPosted(state)).toEqual(["santa 12,10"]);
});

test("friends are dragged, inspected and recalled, walls erased, and each is undone", async () => {
  const { page, ada, state } = await joinAda(site, {}, SMALL);
  await takeTool(page, "Wall");
  await drag(page, [
    [8, 1],
    [8, 4],
  ]);
  await takeTool(page, "Santa");
  await drag(page, [[8, 1]]);
  await expect.poll(() => friendsPosted(state)).toEqual(["santa 8,1"]);
  await page.getByText(`Damage ${FRIENDS.santa.strength}Range ${FRIENDS.santa.range}`, { exact: true }).waitFor();
  await drag(page, [
    [8, 1],
    [8, 4],
  ]);
  await expect.poll(() => friendsPosted(state)).toEqual(["santa 8,4"]);
  await drag(page, [[8, 4]], { button: "right" });
  await expect.poll(() => friendsPosted(state)).toEqual([]);
  await drag(
    page,
    [
      [8, 0],
      [8, 6],
    ],
    { button: "right" },
  );
  await expect.poll(() => wallsBuilt(state)).toEqual([]);

  await page.keyboard.press("ControlOrMeta+Z");
  await expect.poll(() => wallsBuilt(state)).toEqual(column(8, 1, 4));
  for (const friends of [["santa 8,4"], ["santa 8,1"], []]) {
    await button(page, "Undo").click();
    await expect.poll(() => friendsPosted(state)).toEqual(friends);
  }

  await ada.ask("edit", {
    tile: "floor",
    cells: [
      { x: 8, y: 1 },
      { x: 8, y: 2 },
    ],
  });
  await page.getByText(/Ada erased 2 of .+’s walls/).waitFor();
});

test("a Nurikabe is aimed by a drag and turned by a click, a held press tosses again, and Alt pings", async () => {
  const { page, ada, state } = await joinAda(site, { sandbox: true }, SMALL);
  await ada.ask("speed", { speed: 0 });
  await takeTool(page, "Nurikabe");
  await drag(page, [
    [12, 4],
    [12, 6],
  ]);
  const nurikabe = await until(() => [...state.defence.friends.values()][0]);
  expect(nurikabe).toMatchObject({ x: 12, y: 4, heading: SOUTH });
  await page.keyboard.press("Escape");
  await expect.poll(async () => (await shownBoard(page)).friends).toHaveLength(1);
  await drag(page, [[12, 4]]);
  await expect.poll(() => nurikabe.heading).toBe(WEST);

  await ada.ask("speed", { speed: 3 });
  await hover(page, [20, 8]);
  await page.mouse.down();
  await until(() => ada.events.filter(({ type }) => type === "toss").length >= 2);
  await page.mouse.up();
  expect(state.players.get("moon").cursor.toJSON()).toEqual({ x: expect.closeTo(20.5, 0), y: expect.closeTo(8.5, 0) });

  await page.keyboard.down("Alt");
  await drag(page, [[20, 2]]);
  await page.getByText("pinged the top right").waitFor();
});
