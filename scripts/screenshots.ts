// Photographs the built game for the README and for link previews. Bots play every match in the pictures.
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { BrowserContextOptions, Page } from "playwright-core";
import { cellOnScreen } from "../e2e/testing/board.ts";
import { launchBrowser, openPage, pageUrl } from "../e2e/testing/browser.ts";
import { saveMatch, takeSeat } from "../e2e/testing/saved-match.ts";
import { joinMatch, leaveAll, until } from "../server/rooms/testing/guests.ts";
import { PACKAGE_ROOT, startBuiltServer } from "../server/testing/built-server.ts";
import { pointOf } from "../shared/core/grid.ts";
import { bySeat } from "../shared/core/players.ts";
import { seconds } from "../shared/core/time.ts";
import { defenceWorld } from "../shared/match/games.ts";
import type { Match } from "../shared/match/match.ts";
import { beforeLiveliest, EXPOSURE, LEAD_IN, rehearse, withPresent } from "./screenshots/rehearsal.ts";

const DESKTOP = { viewport: { width: 1440, height: 900 } };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** In the page. */
const BOARD = 'document.querySelector("[data-board]").board';

const server = await startBuiltServer();
const browser = await launchBrowser();

/** Saves a rehearsed match, paused, with the host's seat open to whoever holds its key. */
function stage(moment: Match, hostName = "Toffee") {
  const match = structuredClone(moment);
  Object.assign(match.seats.star ?? {}, { bot: false, ready: false, name: hostName });
  match.pausedAt = match.beat;
  // A fright would turn every monster blue.
  for (const [id, kit] of bySeat(defenceWorld(match.game).kits)) if (id !== "star") kit.owned.pellet = 0;
  return saveMatch(server, match);
}

/** The home page, in a browser that has played before and so is shown no hints. */
async function openHome(device: BrowserContextOptions): Promise<Page> {
  const remembered = { name: "Toffee", lessons: "wall post present ready toss move" };
  const localStorage = Object.entries(remembered).map(([key, value]) => ({
    name: `hearthmaze.${key}`,
    value: JSON.stringify(value),
  }));
  const storageState = { cookies: [], origins: [{ origin: pageUrl(server, ""), localStorage }] };
  return (await openPage(browser, pageUrl(server), { ...device, storageState })).page;
}

/** Sits in the host's seat, and lets the match run on from a rehearsed moment. */
async function play(moment: Match, device: BrowserContextOptions): Promise<Page> {
  const page = await openHome(device);
  await takeSeat(page, server, await stage(moment));
  await page.locator("[data-board]").waitFor();
  if (!device.hasTouch) await pointAtFriend(page, moment);
  await page.getByRole("button", { name: "Resume" }).first().dispatchEvent("click");
  return page;
}

/** Stops the page's frames just after the first burst of sparks that follows the lead-in. */
async function freezeOnSparks(page: Page, moment: Match): Promise<Page> {
  const from = moment.game.world.tick + seconds(LEAD_IN);
  await page.evaluate(`new Promise(function look(done) {
    const { tick, sparks } = ${BOARD}.shown();
    if (tick >= ${from + seconds(EXPOSURE)} || (tick >= ${from} && sparks >= 40)) done(requestAnimationFrame = () => 0);
    else requestAnimationFrame(() => look(done));
  }).then(() => {})`);
  return page;
}

/** Shows the range and figures of the host's Santa that stands nearest the middle row. */
async function pointAtFriend(page: Page, moment: Match): Promise<void> {
  const world = defenceWorld(moment.game);
  const [post] = world.friends
    .filter(({ owner, kind }) => owner === "star" && kind === "santa")
    .map(({ post }) => pointOf(world, post))
    .sort((a, b) => Math.abs(a.y - world.height / 2) - Math.abs(b.y - world.height / 2));
  const { x, y } = await cellOnScreen(page, post.x, post.y);
  await page.mouse.move(x, y);
}

async function photograph(page: Page, file: string): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const format = file.endsWith(".webp") ? "webp" : "jpeg";
  const clip = {
    x: 0,
    y: 0,
    ...(page.viewportSize() ?? DESKTOP.viewport),
    scale: await page.evaluate<number>("devicePixelRatio"),
  };
  const picture = await devtools.send("Page.captureScreenshot", { format, quality: 86, clip });
  const path = join(PACKAGE_ROOT, file);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, picture.data, "base64");
  await page.context().close();
  console.log(file);
}

/** Ends entrance animations, which a picture would otherwise catch half way. */
const settle = (page: Page) =>
  page.evaluate(`document.documentElement.toggleAttribute("data-calm"), document.fonts.ready`);

try {
  const moments = Array.from({ length: 20 }, (_, seed) => rehearse("meadow", 4, 10, seed)).flat();
  const lively = beforeLiveliest(moments);
  await photograph(await freezeOnSparks(await play(lively, DESKTOP), lively), "docs/images/match.webp");
  await photograph(await freezeOnSparks(await play(lively, PHONE), lively), "docs/images/phone.webp");

  const presents = await play(withPresent(moments), DESKTOP);
  await presents.getByRole("button", { name: "Open present" }).dispatchEvent("click");
  await presents.getByRole("dialog").waitFor();
  await settle(presents);
  await photograph(presents, "docs/images/presents.webp");

  const listed = { Biscuit: moments, Pudding: rehearse("crossroads", 8, 6), Truffle: rehearse("twins", 2, 3) };
  for (const [hostName, played] of Object.entries(listed)) {
    const { roomId, seat } = await stage(withPresent(played), hostName);
    await joinMatch(server, roomId, { seat });
  }
  const home = await openHome(DESKTOP);
  await until(async () => (await home.locator(".match-card").count()) === Object.keys(listed).length);
  await settle(home);
  await photograph(home, "docs/images/home.webp");

  const lobby = await openHome(DESKTOP);
  for (const name of ["Host a game", "Add a bot", "Add a bot"]) await lobby.getByRole("button", { name }).click();
  await lobby.getByText("Mochi joined").waitFor();
  await settle(lobby);
  await photograph(lobby, "docs/images/lobby.webp");

  const preview = await openHome({ viewport: { width: 1200, height: 630 } });
  await preview.locator(".home-card").waitFor();
  await preview.evaluate(`
    for (const part of document.querySelectorAll(".home-card, .corner-buttons, .shelf")) part.style.visibility = "hidden";
    document.querySelector(".home").style.setProperty("--unit", "0.9px");
  `);
  await settle(preview);
  await photograph(preview, "client/public/preview.jpg");
} finally {
  await Promise.all([leaveAll(), browser.close()]);
  await server.stop();
}
