import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { hostMatch, joinMatch } from "../server/rooms/testing/guests.ts";
import { seriousViolations } from "./testing/axe.ts";
import { button, field, heading, PHONE, useSite } from "./testing/pages.ts";

const site = useSite();

const MARKUP = "<img src=x onerror=alert(1)>";
const AWKWARD = [MARKUP, "Ｗ".repeat(200), "\u202Eשלום\u200F abc", "👨‍👩‍👧‍👦🎄".repeat(10)];

/** Whatever reaches past the side of the window. */
const overflowing = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".panel, .button, .name, .feed-line")]
      .filter((element) => element.checkVisibility())
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        return left < 0 || right > document.documentElement.clientWidth + 1;
      })
      .map((element) => `${element.className}: ${element.textContent}`),
  );

test.each([
  ["a desktop", {}],
  ["a phone", PHONE],
])("axe finds nothing serious on the screens round a game, on %s", async (_, device) => {
  const listed = await hostMatch(site.server, { settings: { listed: true } });
  const { page, errors } = await site.open("/", device);
  const check = async (screen: string) => expect(await seriousViolations(page), screen).toEqual([]);
  const checkPanel = async (opener: string) => {
    await button(page, opener).click();
    await check(opener);
    await page.keyboard.press("Escape");
  };

  await button(page, "Watch").waitFor();
  await check("home");
  await checkPanel("Settings");
  await button(page, "Host a game").click();
  await button(page, "Add a bot").click();
  await check("lobby");
  await checkPanel("Your own");
  await checkPanel("Chat");

  await button(page, "Remove Cocoa").click();
  await page.getByRole("button", { name: "Paint" }).click();
  await button(page, "Start").click();
  await button(page, "Play again").waitFor();
  await check("result");
  await button(page.locator(".result"), "Menu").click();
  await check("menu");
  await button(page, "People").click();
  await check("people");
  await page.keyboard.press("Escape");
  await button(page, "Back to lobby").click();
  await button(page, "Start").waitFor();
  expect(errors).toEqual([]);

  await page.goto(new URL(`/m/${listed.roomId}#old`, page.url()).href);
  await page.getByText("That invite is no longer valid").waitFor();
  await check("a spectator's lobby");
  await page.goto(new URL("/m/nothing", page.url()).href);
  await heading(page, "No match at this link").waitFor();
  await check("failure");
});

test("awkward names and chat stay text and break no layout", async () => {
  const { page, roomId, secret, errors } = await site.host("Ｗ".repeat(200), PHONE);
  page.on("dialog", (dialog) => errors.push(dialog.message()));
  for (const text of AWKWARD) {
    const guest = await joinMatch(site.server, roomId, { name: text, invite: secret });
    await guest.ask("chat", { text });
  }
  const check = async (screen: string) => {
    expect(await overflowing(page), screen).toEqual([]);
    expect(await page.locator('img[src="x"]').count(), screen).toBe(0);
  };
  await expect.poll(() => page.locator(".seat.taken").count()).toBe(AWKWARD.length + 1);
  await check("lobby");

  await button(page, "Start").click();
  await page.getByRole("toolbar").waitFor();
  await check("match");
  await button(page, "Chat").click();
  await expect
    .poll(() => page.getByRole("log").locator(".said").allInnerTexts())
    .toEqual(AWKWARD.map((text) => expect.stringContaining(text.replace(/[\u202E\u200F]/g, ""))));
  await check("chat");

  await page.goto(new URL("/", page.url()).href);
  await button(page, "Continue").waitFor();
  await check("home");
  expect(errors).toEqual([]);
});

test("a phrase is read in each reader's language, and an input method's Enter sends nothing", async () => {
  const host = await site.host();
  const { page } = await site.open(host.invite, { locale: "ja-JP" });
  await button(host.page, "Chat").click();
  await button(page, "チャット").click();
  await button(page, "ありがとう").click();

  const input = await page.context().newCDPSession(page);
  await field(page, "メッセージ").focus();
  await input.send("Input.imeSetComposition", { text: "ゆき", selectionStart: 2, selectionEnd: 2 });
  await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await input.send("Input.insertText", { text: "雪" });
  await page.keyboard.insertText("だるま");
  await page.keyboard.press("Enter");
  await expect.poll(() => host.page.getByRole("log").locator(".said").allInnerTexts()).toEqual(["Thanks!", "雪だるま"]);
});
