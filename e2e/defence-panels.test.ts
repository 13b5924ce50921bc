import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { joinMatch, until } from "../server/rooms/testing/guests.ts";
import { type FRIENDS, strengthOf } from "../shared/defence/content/friends.ts";
import { MONSTER_KINDS, MONSTERS } from "../shared/defence/content/monsters.ts";
import { seriousViolations } from "./testing/axe.ts";
import { shownBoard } from "./testing/board.ts";
import { drag, joinAda, playAlone, takeTool } from "./testing/defence.ts";
import { button, heading, PHONE, useSite } from "./testing/pages.ts";

const site = useSite();
const SHORT_WALK = ["N...H...", ...Array(7).fill("........")].join("\n");

const expectAccessible = async (page: Page) => expect(await seriousViolations(page)).toEqual([]);

test.each([
  ["desktop", {}],
  ["phone", PHONE],
])("axe finds nothing serious from the first wall to the result, on a %s", async (_, device) => {
  const { page, ada, state, errors } = await joinAda(site, { mapText: SHORT_WALK }, device);
  await takeTool(page, "Santa");
  await drag(page, [[2, 2]]);
  await ada.ask("speed", { speed: 0 });
  await page.getByText("Paused", { exact: true }).waitFor();
  await expectAccessible(page);

  await button(page, "Open present").click();
  await ada.ask("pick", { card: 0 });
  await page.locator(".picks .picked").waitFor();
  await expectAccessible(page);
  await button(page, "Open later").click();

  await page.keyboard.press("g");
  for (const tab of ["Friends", "Monsters", "Controls"]) {
    await button(page, tab).click();
    await expectAccessible(page);
  }
  await button(page, "Close").click();

  const spectator = await site.open(`/m/${ada.roomId}`, device);
  const member = spectator.page.getByRole("list", { name: "The team" }).getByRole("button", { name: "Ada" });
  await member.click();
  expect(await member.getAttribute("aria-pressed")).toBe("true");
  await expectAccessible(spectator.page);
  await spectator.close();

  await ada.ask("speed", { speed: 3 });
  await button(page, "Ready").click();
  await ada.ask("ready", { ready: true });
  await until(() => state.phase === "over", 150_000);
  await heading(page, "The fire went out").waitFor();
  await expectAccessible(page);
  await page.getByRole("img", { name: [...state.defence.livesByWave].join(", "), exact: true }).waitFor();
  const { damage } = state.defence.quotas.get("moon");
  await page.getByRole("row", { name: `${state.players.get("moon").name} ${damage} 1 Santa` }).waitFor();

  // The snow is in the maze's picture even on a page that has only just opened.
  await page.reload();
  const blueOfSnow = await page.locator(".final-maze").evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const context = new OffscreenCanvas(8, 8).getContext("2d");
    context.drawImage(image, 0, 0, 8, 8);
    return context.getImageData(5, 5, 1, 1).data[2];
  });
  expect(blueOfSnow).toBeGreaterThan(150);

  await ada.ask("start");
  await button(page, "Ready").waitFor();
  await expect.poll(async () => (await shownBoard(page)).friends).toEqual([]);
  expect(errors).toEqual([]);
});

test("cards and the guide show the rules' own numbers, and a sandbox's host summons", async () => {
  const { page, state, kit } = await playAlone(site, { sandbox: true });
  await button(page, "Open present").click();
  const index = kit().cards.findIndex(({ gives }) => gives === "level");
  const kind = kit().cards[index].item as keyof typeof FRIENDS;
  const change = await page.locator(".card-change").nth(index).textContent();
  expect(change.match(/\d+/g).map(Number)).toEqual([strengthOf(kind, 1), strengthOf(kind, 2)]);
  await button(page, "Pick for me").click();
  await until(() => kit().presents === 0);

  await page.getByRole("button", { name: /^Next wave Imp \d+$/i }).click();
  const entries = await page.getByRole("dialog").getByRole("listitem").allTextContents();
  expect(entries).toEqual(
    MONSTER_KINDS.map((kind) =>
      expect.stringContaining(`Health ${MONSTERS[kind].health}Speed ${MONSTERS[kind].speed}`),
    ),
  );
  await button(page, "Close").click();

  await button(page, "Pause").click();
  await button(page, "Summon").click();
  await page.getByRole("spinbutton", { name: "How many" }).fill("37");
  await button(page, "Yeti").click();
  await until(() => [...state.defence.enemies.values()].filter(({ kind }) => kind === "yeti").length === 37);
  await expectAccessible(page);
});

test("with eight long names, no panel leaves the window or covers another", async () => {
  const { page, ada } = await joinAda(site, {}, { locale: "ja" });
  for (let seat = 2; seat < 8; seat++)
    await joinMatch(site.server, ada.roomId, { invite: ada.me.invite, name: "あ".repeat(20) });
  await expect.poll(() => page.locator(".chip").count()).toBe(8);
  const panels = ".hud-status > *, .chip, .hud-controls, .toolbar > *, .action, .feed";
  for (const [width, height] of [
    [1440, 900],
    [1280, 720],
    [1024, 768],
    [768, 1024],
    [844, 390],
    [390, 844],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    const faults = () =>
      page.locator(panels).evaluateAll((elements) => {
        const boxes = elements.map((element) => ({ name: element.className, box: element.getBoundingClientRect() }));
        return boxes.flatMap(({ name, box }, index) => {
          if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
            return `${name} is outside`;
          const covers = ({ box: other }) =>
            other.left < box.right && box.left < other.right && other.top < box.bottom && box.top < other.bottom;
          return boxes
            .slice(0, index)
            .filter(covers)
            .map((other) => `${name} covers ${other.name}`);
        });
      });
    await expect.poll(faults, { message: `${width}×${height}` }).toEqual([]);
  }
});
