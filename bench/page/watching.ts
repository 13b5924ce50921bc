import type { Browser, Page } from "playwright-core";
import type { BoardProbe } from "../../client/defence/view/probe.ts";
import { shownBoard } from "../../e2e/testing/board.ts";
import { launchBrowser, openPage, pageUrl } from "../../e2e/testing/browser.ts";
import { Fleet } from "../fleet.ts";
import type { Load } from "../loads.ts";
import { type Served, withServer } from "../servers.ts";

export type BoardElement = HTMLElement & { board: BoardProbe };

/** Runs `use` with one room under a load, and a Chromium that has no GPU. */
export function withRoom<T>(
  load: Load,
  seed: number,
  use: (browser: Browser, server: Served, fleet: Fleet) => Promise<T>,
) {
  return withServer("ours", async (server) => {
    const fleet = new Fleet(server.url, load, seed);
    const [browser] = await Promise.all([launchBrowser(), fleet.growTo(1)]);
    try {
      return await use(browser, server, fleet);
    } finally {
      fleet.stop();
      await browser.close();
    }
  });
}

/** A spectator's page at 1280×720, zoomed out until the whole board is in view. */
export async function watchWholeBoard(browser: Browser, server: { port: number }, fleet: Fleet): Promise<Page> {
  const { page } = await openPage(browser, pageUrl(server, `/m/${fleet.leader.roomId}`));
  await shownBoard(page);
  await page.mouse.move(640, 360);
  for (let notch = 0; notch < 10; notch++) await page.mouse.wheel(0, 300);
  await page.mouse.move(0, 0);
  return page;
}

/** Returns how to read Chromium's own counters for a page. Its times are seconds of the main thread's CPU. */
export async function meterOn(page: Page): Promise<() => Promise<Record<string, number>>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
}
