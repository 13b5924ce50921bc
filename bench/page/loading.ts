// A newcomer reaches the board with an empty cache: by an invite to a match under way, or from the home page.
import { setTimeout as sleep } from "node:timers/promises";
import { openPage, pageUrl } from "../../e2e/testing/browser.ts";
import type { Identity } from "../../shared/match/protocol.ts";
import { LOADS } from "../loads.ts";
import { atMost, type Bench, median, spread } from "../report.ts";
import { withRoom } from "./watching.ts";

const LINE = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
/** Whatever the page fetches within this long of showing the board counts too. */
const AFTERMATH_MS = 2000;

/** The buttons that lead from the home page to the board. */
const WAYS_FROM_HOME = {
  "Play solo": ["Play solo"],
  "a lobby": ["Host a game", "Start"],
};

/** Browsers take Brotli only over https or from localhost. A home network's plain http gets gzip. */
function firstVisit(seed: number, compression: "Brotli" | "gzip", buttons: string[] = []) {
  return withRoom(LOADS.small, seed, async (browser, server, { leader }) => {
    const { invite } = (await leader.request("whoami")) as Identity;
    const path = buttons.length > 0 ? "/" : `/m/${leader.roomId}#${invite}`;
    const { page } = await openPage(browser, "about:blank");
    const session = await page.context().newCDPSession(page);
    let bytes = 0;
    session.on("Network.loadingFinished", ({ encodedDataLength }) => {
      bytes += encodedDataLength;
    });
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", LINE);
    await page.addInitScript(`new MutationObserver(() => (window.boardShownAt ??= performance.now()))
      .observe(document, { subtree: true, attributeFilter: ["data-board"] })`);
    await page.goto(compression === "gzip" ? pageUrl(server, path) : server.url + path);
    for (const name of buttons) await page.getByRole("button", { name, exact: true }).click();
    await page.locator("[data-board]").waitFor();
    await sleep(AFTERMATH_MS);
    return { kilobytes: bytes / 1000, seconds: Number(await page.evaluate("boardShownAt")) / 1000 };
  });
}

export async function measureLoading(bench: Bench): Promise<void> {
  for (const compression of ["Brotli", "gzip"] as const) {
    const runs = await bench.repeat((seed) => firstVisit(seed, compression));
    const kilobytes = runs.map((run) => run.kilobytes);
    const seconds = runs.map((run) => run.seconds);
    bench.print({
      measure: `First load from an invite to the board, with art, fonts, sound and headers, ${compression}`,
      ours: spread(kilobytes, "kB"),
      budget: atMost(median(kilobytes), 300, "300 kB"),
    });
    for (const [way, buttons] of Object.entries(WAYS_FROM_HOME)) {
      const run = await firstVisit(bench.seed, compression, buttons);
      bench.print({
        measure: `The same by the home page and ${way}, ${compression} (one run)`,
        ours: spread([run.kilobytes], "kB"),
        budget: atMost(run.kilobytes, 300, "300 kB"),
      });
    }
    bench.print({
      measure: `Opening an invite until the board shows, 10 Mbit/s, 40 ms, ${compression}`,
      ours: spread(seconds, "s"),
      budget: atMost(median(seconds), 1.5, "1.5 s"),
    });
  }
}
