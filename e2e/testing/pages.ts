import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll } from "vitest";
import { leaveAll } from "../../server/rooms/testing/guests.ts";
import { type BuiltServer, startBuiltServer } from "../../server/testing/built-server.ts";
import { launchBrowser, openPage, pageUrl, type Visitor } from "./browser.ts";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** A built server and a browser for one test file. Pages and SDK clients are closed after each test. */
export function useSite() {
  let browser: Browser;
  const visitors: Visitor[] = [];
  const site = {
    server: undefined as unknown as BuiltServer,
    /** A new person at a whole address, or at a path on the server. */
    async open(address = "/", options: BrowserContextOptions = {}) {
      const url = address.startsWith("/") ? pageUrl(site.server, address) : address;
      const visitor = await openPage(browser, url, { reducedMotion: "reduce", ...options });
      visitors.push(visitor);
      return visitor;
    },
    /** A new person in the lobby of their own match. */
    async host(name = "Ada", options: BrowserContextOptions = {}) {
      const visitor = await site.open("/", options);
      await field(visitor.page, "Your name").fill(name);
      await button(visitor.page, "Host a game").click();
      const invite = await field(visitor.page, "Invite link").inputValue();
      const watch = await field(visitor.page, "Watch link").inputValue();
      return { ...visitor, invite, watch, roomId: watch.split("/").at(-1), secret: invite.split("#")[1] };
    },
  };
  beforeAll(async () => {
    [site.server, browser] = await Promise.all([startBuiltServer(), launchBrowser()]);
  });
  afterEach(() => Promise.all([leaveAll(), ...visitors.splice(0).map((visitor) => visitor.close())]));
  afterAll(() => Promise.all([browser?.close(), site.server?.stop()]));
  return site;
}

export const button = (scope: Page | Locator, name: string) => scope.getByRole("button", { name, exact: true });
export const field = (scope: Page | Locator, name: string) => scope.getByRole("textbox", { name, exact: true });
export const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });

/** The lobby's taken seats, each as its name and role. */
export const seatsShown = async (page: Page) =>
  (await page.locator(".seat.taken").allInnerTexts()).map((text) => text.trim().replace(/\s*\n\s*/g, " / "));
