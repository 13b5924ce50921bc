import { expect, test } from "vitest";
import { joinMatch, until } from "../server/rooms/testing/guests.ts";
import { button, field, heading, seatsShown, useSite } from "./testing/pages.ts";

const site = useSite();

const MAP = ["N.........", ...Array(6).fill(".........."), ".........H"];

test("an invite seats a guest with no form, and a watch link only watches", async () => {
  const host = await site.host();
  const guest = await site.open(host.invite);
  await field(guest.page, "Your name").fill("Bo");
  await guest.page.keyboard.press("Enter");
  await expect.poll(() => seatsShown(host.page)).toEqual(["Ada / You, host", "Bo"]);
  expect(await button(guest.page, "Start").count()).toBe(0);

  // Even in a browser that holds a seat.
  await guest.page.goto(host.watch);
  await host.page.getByText("1 watching").waitFor();
  expect(await field(guest.page, "Watch link").inputValue()).toBe(host.watch);
  expect(await field(guest.page, "Invite link").count()).toBe(0);
  await button(guest.page, "Chat").click();
  await guest.page.getByText("The host has not turned on chat for spectators").waitFor();
  expect([...host.errors, ...guest.errors]).toEqual([]);
});

test("a link is copied on plain http", async () => {
  const { page, invite } = await site.host();
  expect(await page.evaluate("navigator.clipboard")).toBeUndefined();
  await button(page, "Copy the link to play").click();
  await page.getByText("Copied!").waitFor();

  await button(page, "Chat").click();
  await field(page, "Message").press("ControlOrMeta+V");
  expect(await field(page, "Message").inputValue()).toBe(invite);
});

test("a host on localhost is given the server's network address, or told that it has none", async () => {
  const { page } = await site.open(`http://localhost:${site.server.port}/`);
  await button(page, "Host a game").click();
  await page.getByText("These work only on this computer").waitFor();

  await page.route("**/api/info", (route) => route.fulfill({ json: { addresses: ["http://hearth.test:2567/"] } }));
  await page.reload();
  expect(await field(page, "Invite link").inputValue()).toMatch(/^http:\/\/hearth\.test:2567\/m\/[\w-]+#[\w-]+$/);
});

test("the host's choices reach the match, and Start begins it", async () => {
  const { page, roomId, errors } = await site.host();
  const watcher = await joinMatch(site.server, roomId);
  for (const name of ["Twins", "Hard", "Add a bot", "Add a bot", "Remove Cocoa"]) await button(page, name).click();
  await page.getByRole("switch", { name: "Sandbox" }).click();
  await button(page, "Start").click();

  await page.getByRole("toolbar").waitFor();
  await until(() => watcher.state.phase === "build");
  expect(watcher.state.settings.toJSON()).toMatchObject({ map: "twins", difficulty: "hard", sandbox: true });
  expect([...watcher.state.players.keys()]).toEqual(["star", "tree"]);
  expect(errors).toEqual([]);
});

test("a map's mistake is named in either language, and a spreadsheet's file is played", async () => {
  const { page, roomId } = await site.host();
  const watcher = await joinMatch(site.server, roomId);
  const mistaken = MAP.with(2, "...x......").join("\n");
  await button(page, "日本語").click();
  await button(page, "自作マップ").click();
  await field(page, "マップのテキスト").fill(mistaken);
  await page.getByText("3行目、4文字目：「x」").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "English").click();

  await button(page, "Your own").click();
  await field(page, "Map text").fill(mistaken);
  await page.getByText('Line 3, column 4: "x"').waitFor();
  expect(await button(page, "Use this map").isDisabled()).toBe(true);
  await button(page, "Show me where").click();
  const selected = (text) => text.value.slice(text.selectionStart, text.selectionEnd);
  expect(await field(page, "Map text").evaluate(selected)).toBe("x");

  const csv = `\uFEFF${MAP.map((row) => [...row].join(",")).join("\r\n")}\r\n`;
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "map.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await page.getByRole("img", { name: "Preview of the map" }).waitFor();
  await button(page, "Use this map").click();
  await expect.poll(() => [watcher.state.defence.width, watcher.state.defence.height]).toEqual([10, 8]);
  await expect.poll(() => button(page, "Your own").getAttribute("aria-pressed")).toBe("true");
});

test("a removed player is told so, and the old invite then only watches", async () => {
  const host = await site.host();
  const guest = await site.open(host.invite);
  const name = await field(guest.page, "Your name").inputValue();
  await button(host.page, `Remove ${name}`).click();
  await button(host.page, "Remove").click();
  await heading(guest.page, "The host removed you").waitFor();
  await expect.poll(() => field(host.page, "Invite link").inputValue()).not.toBe(host.invite);

  await button(guest.page, "Home").click();
  await guest.page.goto(host.invite);
  await guest.page.getByText("That invite is no longer valid").waitFor();
});

test("a listed match is watched from the home page, and a spectator follows a player", async () => {
  const host = await site.host();
  await host.page.getByRole("switch", { name: "List this match" }).click();
  await button(host.page, "Start").click();
  const { page, errors } = await site.open();
  await page.getByText("Wave 1 of 20 · 20 lives").waitFor();
  await button(page, "Watch").click();

  // Her chip in the top bar. Her card in the team's panel has the same title.
  const follow = page.getByRole("button", { name: "Ada 0 friends" });
  await follow.click();
  await expect.poll(() => follow.getAttribute("aria-pressed")).toBe("true");
  await host.page.getByTitle("1 watching").waitFor();
  expect(errors).toEqual([]);
});

test("the volume starts at 0.5, and settings are remembered", async () => {
  const { page } = await site.open();
  await button(page, "Settings").click();
  expect(await page.locator("output").innerText()).toBe("0.5");
  await page.getByRole("slider", { name: "Volume" }).fill("0.8");
  await page.getByRole("switch", { name: "Mute" }).click();
  await button(page.getByRole("dialog"), "日本語").click();

  await page.reload();
  await button(page, "設定").click();
  expect(await page.locator("output").innerText()).toBe("0.8");
  expect(await page.getByRole("switch", { name: "ミュート" }).isChecked()).toBe(true);
  expect(await page.locator("html").getAttribute("lang")).toBe("ja");
});

test("sound waits for a gesture, and the test button plays it", async () => {
  const { page } = await site.open();
  await page.addInitScript(() => {
    localStorage.setItem("hearthmaze.music", "false");
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) {
      if (to instanceof AudioDestinationNode) {
        const meter = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
        const samples = new Float32Array(meter.fftSize);
        window.loudness = () => meter.getFloatTimeDomainData(samples) ?? Math.max(...samples);
      }
      return connect.call(this, to);
    };
  });
  await page.reload();
  await button(page, "Settings").waitFor();
  expect(await page.evaluate("typeof loudness")).toBe("undefined");

  await button(page, "Settings").click();
  await expect.poll(() => page.evaluate("loudness()")).toBeLessThan(0.001);
  const pressAndListen = () =>
    button(page, "Test sound")
      .click()
      .then(() => page.evaluate("loudness()"));
  await expect.poll(pressAndListen).toBeGreaterThan(0.12);
});

test("stored settings that no page would have written give way to the usual ones", async () => {
  const { page, errors } = await site.open();
  await page.evaluate(() => Object.assign(localStorage, { "hearthmaze.language": '"fr"', "hearthmaze.volume": "50" }));
  await page.reload();
  await button(page, "Settings").click();
  expect(await page.locator("output").innerText()).toBe("0.5");
  expect(errors).toEqual([]);
});
