import type { BrowserContextOptions, Page } from "playwright-core";
import { expect } from "vitest";
import { type Guest, hostMatch, joinMatch, until } from "../../server/rooms/testing/guests.ts";
import { pointOf } from "../../shared/core/grid.ts";
import { Tile, tileOf } from "../../shared/defence/tiles.ts";
import type { CreateOptions } from "../../shared/match/protocol.ts";
import { cellOnScreen, shownBoard } from "./board.ts";
import { button, type useSite } from "./pages.ts";

type Site = ReturnType<typeof useSite>;
type Cell = [x: number, y: number];

/** A started match in which the page plays beside its host, Ada, an SDK client. `state` is the server's word. */
export async function joinAda(site: Site, settings: CreateOptions["settings"] = {}, options?: BrowserContextOptions) {
  const ada = await hostMatch(site.server, { name: "Ada", settings: { seed: 7, difficulty: "easy", ...settings } });
  await ada.ask("start");
  const visitor = await site.open(`/m/${ada.roomId}#${ada.me.invite}`, options);
  await shownBoard(visitor.page);
  return { ...visitor, ada, state: ada.state, kit: () => ada.state.defence.quotas.get("moon") };
}

/** The same after Ada has left, so that the page is the host and has no clock. */
export async function playAlone(site: Site, settings?: CreateOptions["settings"], options?: BrowserContextOptions) {
  const { ada, ...game } = await joinAda(site, settings, options);
  const { state } = await joinMatch(site.server, ada.roomId);
  await ada.ask("speed", { speed: 3 });
  await ada.ask("leave");
  await until(() => state.host === "moon");
  return { ...game, state, kit: () => state.defence.quotas.get("moon") };
}

const wallsIn = (map: { width: number; height: number; grid: Iterable<number> }): Cell[] =>
  [...map.grid].flatMap((value, cell): Cell[] => {
    const { x, y } = pointOf(map, cell);
    return tileOf(value) === Tile.wall ? [[x, y]] : [];
  });

export const wallsBuilt = (state: Guest["state"]) => wallsIn(state.defence);
export const wallsShown = async (page: Page) => wallsIn(await shownBoard(page));

export const friendsPosted = (state: Guest["state"]) =>
  [...state.defence.friends.values()].map(({ kind, x, y }) => `${kind} ${x},${y}`);

export const column = (x: number, from: number, to: number): Cell[] =>
  Array.from({ length: to - from + 1 }, (_, row) => [x, from + row]);

export async function takeTool(page: Page, name: string): Promise<void> {
  await button(page.getByRole("toolbar"), name).click();
  await expect.poll(() => page.getByRole("toolbar").getByRole("button", { name, pressed: true }).count()).toBe(1);
}

export async function hover(page: Page, cell: Cell): Promise<void> {
  const { x, y } = await cellOnScreen(page, ...cell);
  await page.mouse.move(x, y);
}

/** Presses on the first cell and jumps to each other in one move, as the fastest drag does. One cell is a click. */
export async function drag(page: Page, [first, ...rest]: Cell[], mouse: { button?: "right" | "middle" } = {}) {
  await hover(page, first);
  await page.mouse.down(mouse);
  for (const cell of rest) await hover(page, cell);
  await page.mouse.up(mouse);
}

export const waveCleared = (state: Guest["state"], wave = 1) =>
  until(() => state.phase === "build" && state.defence.wave === wave, 120_000);

export const announced = (page: Page, text: string | RegExp) =>
  page.getByTestId("announcer").getByText(text).first().waitFor({ state: "attached" });

/** Keeps back all that the page sends, as a stalled line does. Returns how to let it through. */
export async function holdMessages(page: Page): Promise<() => Promise<void>> {
  await page.evaluate(`{
    const { send } = WebSocket.prototype, held = [];
    WebSocket.prototype.send = function (data) { held.push(send.bind(this, data.slice(0))) };
    window.letThrough = () => { WebSocket.prototype.send = send; for (const go of held) go() };
  }`);
  return () => page.evaluate("letThrough()");
}
