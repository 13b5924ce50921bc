import type { Page } from "playwright-core";
import type { BoardProbe, ShownBoard } from "../../client/defence/view/probe.ts";
import type { Point } from "../../shared/core/grid.ts";

type BoardElement = HTMLElement & { board: BoardProbe };

/** These wait until the board has been drawn. */
const boardOn = (page: Page) => page.locator("[data-board]");

/** The middle of a cell, in the page's CSS pixels. */
export const cellOnScreen = (page: Page, x: number, y: number): Promise<Point> =>
  boardOn(page).evaluate((element: BoardElement, middle) => element.board.toClient(middle), { x: x + 0.5, y: y + 0.5 });

export const shownBoard = (page: Page): Promise<ShownBoard> =>
  boardOn(page).evaluate((element: BoardElement) => element.board.shown());
