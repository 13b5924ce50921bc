import { afterAll, beforeAll, expect, test } from "vitest";
import { joinMatch } from "../server/rooms/testing/guests.ts";
import { KeyBit } from "../shared/sleigh/santa.ts";
import { pageUrl } from "./testing/browser.ts";
import { startDelayProxy } from "./testing/delay-proxy.ts";
import { button, useSite } from "./testing/pages.ts";
import { type Saved, saveMatch, takeSeat } from "./testing/saved-match.ts";
import { endlessRun, pinOf } from "./testing/side-games.ts";

/** A small window keeps frames short where WebGL is software. */
const SMALL = { viewport: { width: 360, height: 400 } };
/** These play in real time, so a machine that freezes the page or the proxy for 300 ms spoils the attempt. */
const ATTEMPTS = { retry: 4 };

const site = useSite();
let proxy: Awaited<ReturnType<typeof startDelayProxy>>;
let run: Saved;

beforeAll(async () => {
  run = await saveMatch(site.server, endlessRun());
  proxy = await startDelayProxy(site.server);
});

afterAll(() => proxy?.close());

async function openRun() {
  const { page } = await site.open("about:blank", SMALL);
  await takeSeat(page, proxy, run);
  await pinOf(page).waitFor();
  await button(page, "Jump").waitFor();
  return page;
}

test("behind 150 ± 50 ms each way, a key moves the player's own Santa on the next frame", ATTEMPTS, async () => {
  const page = await openRun();
  const [still, before, after] = await page.evaluate(async () => {
    const pin = document.querySelector<HTMLElement>(".side-pin");
    const nextFrame = () =>
      new Promise<number>((resolve) => requestAnimationFrame(() => resolve(new DOMMatrix(pin.style.transform).e)));
    const places = [await nextFrame(), await nextFrame()];
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    places.push(await nextFrame());
    dispatchEvent(new KeyboardEvent("keyup", { key: "ArrowRight" }));
    return places;
  });
  expect(before).toBe(still);
  expect(after).toBeGreaterThan(before);
});

test("a second after a stall of 400 ms, a key lands on the tick that the player saw", ATTEMPTS, async () => {
  const page = await openRun();
  const watcher = await joinMatch(site.server, run.roomId);
  const lateness: Record<number, number> = {};
  watcher.room.onStateChange((state) => {
    const { held, tick, heard } = state.sleigh.santas.get("star");
    lateness[held] ??= tick - heard;
  });
  const stall = proxy.stall(400);
  await page.keyboard.down("ArrowLeft");
  await stall;
  await page.waitForTimeout(1000);
  await page.keyboard.down("Space");
  await expect.poll(() => lateness[KeyBit.left | KeyBit.throw]).toBeDefined();
  expect(lateness[KeyBit.left]).toBeGreaterThan(0);
  expect(lateness[KeyBit.left | KeyBit.throw]).toBe(0);
});

test("a Paint spiral, clicked as each corner shows, scores 196", ATTEMPTS, async () => {
  const { page } = await site.open(pageUrl(proxy), SMALL);
  await page.evaluate(() => {
    const corners = [14];
    for (let side = 13; side > 0; side--) corners.push(corners.at(-1) + side, corners.at(-1) + 2 * side);
    new MutationObserver(() => {
      if (Number(document.querySelector(".side-stat b")?.textContent) !== corners[0]) return;
      corners.shift();
      document.body.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await page.getByText("Paint", { exact: true }).click();
  await button(page, "Play solo").click();
  expect(await page.locator(".side-total b").textContent()).toBe("196");
  await page.getByRole("heading", { name: "Every cell painted!" }).waitFor();
});
