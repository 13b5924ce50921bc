import { Protocol } from "@colyseus/core";
import { expect, test } from "vitest";
import { SHORT_MAP } from "../../shared/match/testing/table.ts";
import { openBareSocket } from "./testing/bare-socket.ts";
import { roomOf, useServer } from "./testing/fixture.ts";
import { gatherTeam, hostMatch, joinMatch, until } from "./testing/guests.ts";

const server = useServer();

/** A ridge with gaps at its top and bottom. */
const TWO_GAPS = ["........", "N...#..H", ...Array(5).fill("....#..."), "........"].join("\n");

async function startTeam(size, settings) {
  const team = await gatherTeam(server, size, settings);
  await team[0].ask("start");
  return team;
}

test("one player's full quota leaves another's untouched, and a reply comes after its patch", async () => {
  const [ada, bo] = await startTeam(2, { map: "meadow" });
  const santasOf = (player) => ada.state.defence.quotas.get(player).items.get("santa").toJSON();
  const { limit } = santasOf("star");
  for (let count = 1; count <= limit; count++) {
    const { id } = await ada.ask("place", { kind: "santa", x: 5 + count, y: 8 });
    expect(ada.state.defence.friends.get(id).toJSON()).toMatchObject({ kind: "santa", owner: "star" });
  }
  expect(await ada.ask("place", { kind: "santa", x: 5, y: 5 })).toEqual({ code: "over-quota" });
  expect([santasOf("star").used, santasOf("moon").used]).toEqual([limit, 0]);
  expect(await bo.ask("place", { kind: "santa", x: 5, y: 5 })).toHaveProperty("id");
});

test("two players who close the last two gaps in one tick get one wall and one seals-route", async () => {
  const [ada, bo] = await startTeam(2, { mapText: TWO_GAPS });
  await ada.ask("speed", { speed: 0 });
  const replies = await Promise.all([
    ada.ask("edit", { tile: "wall", cells: [{ x: 4, y: 0 }] }),
    bo.ask("edit", { tile: "wall", cells: [{ x: 4, y: 7 }] }),
  ]);
  expect(replies.flatMap(({ refused }) => refused)).toMatchObject([{ x: 4, code: "seals-route" }]);
  await ada.catchUp();
  expect([4, 60].filter((cell) => ada.state.defence.grid[cell] !== 0)).toHaveLength(1);
});

test("every refusal leaves the state unchanged and the connection open", async () => {
  const [ada, bo] = await startTeam(2, { mapText: TWO_GAPS });
  const { id } = await ada.ask("place", { kind: "santa", x: 4, y: 0 });
  const nurikabeless = { kind: "nurikabe", x: 1, y: 5, heading: "east" };
  await ada.ask("toss", { x: 1, y: 1 });
  await ada.ask("speed", { speed: 0 });
  roomOf(ada).live.match.game.world.kits.star.tossAt += 1000;
  const picture = async () => {
    await ada.catchUp();
    return JSON.stringify([ada.state, { ...roomOf(ada).live.match, beat: 0 }]);
  };
  const before = await picture();
  for (const [guest, type, payload, code] of [
    [bo, "place", nurikabeless, "over-quota"],
    [bo, "place", { kind: "santa", x: 4, y: 7 }, "seals-route"],
    [bo, "place", { kind: "santa", x: 4, y: 0 }, "occupied"],
    [bo, "place", { kind: "santa", x: 8, y: -1 }, "bad-cell"],
    [bo, "move", { id, x: 2, y: 2 }, "not-yours"],
    [bo, "recall", { id: "999" }, "not-found"],
    [bo, "speed", { speed: 1 }, "not-host"],
    [bo, "steer", { tick: 1 }, "wrong-phase"],
    [ada, "start", undefined, "wrong-phase"],
    [ada, "toss", { x: 1, y: 1 }, "too-fast"],
    [ada, "place", { kind: "imp", x: 1, y: 1 }, "invalid"],
    [ada, "place", { kind: "santa", x: 1.5, y: Number.NaN }, "invalid"],
    [ada, "speed", { type: "start", speed: 4 }, "invalid"],
    [ada, "ready", "yes", "invalid"],
    [ada, "chat", { text: " \u200b " }, "invalid"],
    [ada, "configure", { settings: { mapText: "N?H" } }, "invalid"],
  ]) {
    expect((await guest.ask(type, payload)).code, `${type} ${JSON.stringify(payload)}`).toBe(code);
    expect(await picture()).toBe(before);
  }
  await ada.ask("speed", { speed: 1 });
  await Promise.all([ada, bo].map((guest) => guest.ask("ready", { ready: true })));
  await until(() => ada.state.phase === "wave");
  const { refused, code } = await ada.ask("edit", { tile: "floor", cells: [{ x: 4, y: 0 }] });
  expect(code ?? refused[0].code).toBe("wave-running");
});

test("cursors reach everyone in fractions of a cell, and go when their player does", async () => {
  const [ada, bo] = await gatherTeam(server, 2);
  const cursor = () => ada.state.players.get("moon").cursor.toJSON();
  bo.room.send("cursor", { x: 3.5, y: 127.25 });
  bo.room.send("cursor", { x: "left" });
  await expect.poll(cursor).toEqual({ x: 3.5, y: 127.25 });
  bo.room.send("cursor", { x: 4, y: 5, note: "longer than the usual frame of a cursor" });
  await expect.poll(cursor).toEqual({ x: 4, y: 5 });
  bo.room.send("cursor", { x: 6, y: 7 });
  await bo.drop();
  await expect.poll(cursor).toEqual({ x: -1, y: -1 });
});

test("someone who is still joining is sent the whole state, and then the chat that they missed", async () => {
  const ada = await hostMatch(server);
  const watcher = await openBareSocket(server, ada.roomId);
  await ada.ask("chat", { text: "welcome" });
  await watcher.acknowledgeJoin();
  const [, state, news] = watcher.received;
  expect([state[0], news[0]]).toEqual([Protocol.ROOM_STATE, Protocol.ROOM_DATA]);
  expect(news.toString()).toContain("welcome");
  watcher.socket.close();
});

test.each(["lobby", "pause"])("an idle %s stops its timer and sends nothing", async (when) => {
  const ada = await hostMatch(server);
  if (when === "pause") {
    await ada.ask("start");
    await ada.ask("speed", { speed: 0 });
  }
  const watcher = await openBareSocket(server, ada.roomId);
  await watcher.acknowledgeJoin();
  const heard = watcher.received.length;
  const { runner, live } = roomOf(ada);
  await until(() => !runner.pace.timer);
  const { beat } = live.match;
  await until(() => live.match.beat > beat);
  await watcher.roundTrip();
  expect(watcher.received).toHaveLength(heard);
  watcher.socket.close();
});

test("chat carries its sender's own name, and spectators may join in only if the host allows", async () => {
  const ada = await hostMatch(server, { name: "Ada" });
  const cy = await joinMatch(server, ada.roomId);
  await cy.ask("rename", { name: "Cy\u202e" });
  await ada.ask("rename", { name: "Adelaide" });
  expect(ada.state.spectators.get(cy.me.spectator).name).toBe("Cy");
  expect(await cy.ask("chat", { phrase: "hello" })).toEqual({ code: "spectator" });
  await ada.ask("configure", { settings: { spectatorChat: true } });
  await ada.ask("chat", { text: "<b>hi</b>\n", name: "Cy" });
  await cy.ask("chat", { phrase: "hello", player: "star" });
  expect(cy.events).toEqual([
    { type: "chat", name: "Adelaide", player: "star", text: "<b>hi</b>" },
    { type: "chat", name: "Cy", phrase: "hello" },
  ]);
});

test("the lobby's state follows the host's choices, whatever the mode", async () => {
  const ada = await hostMatch(server);
  const present = () => ["defence", "sleigh", "paint"].filter((mode) => ada.state[mode]);
  for (const mode of ["paint", "sleigh", "defence"]) {
    await ada.ask("configure", { settings: { mode, map: undefined } });
    expect(present()).toEqual([mode]);
  }
  await ada.ask("configure", { settings: { mapText: SHORT_MAP.replaceAll(".", ",．").toLowerCase() } });
  expect([ada.state.settings.map, ada.state.defence.width]).toEqual(["", 8]);
});

test("Paint is played to its result and again", async () => {
  const [ada] = await startTeam(1, { mode: "paint" });
  expect(ada.state.phase).toBe("playing");
  const { live } = roomOf(ada);
  while (live.match.phase === "playing") live.advance(1);
  await until(() => ada.state.phase === "over");
  expect([ada.state.score, ada.state.paint.painters.get("star").score]).toEqual([14, 14]);
  await ada.ask("start");
  expect([ada.state.phase, ada.state.paint.painters.get("star").score]).toEqual(["playing", 0]);
});

test("someone who reloads in a bonus round lands in it, with the board waiting", async () => {
  const [ada] = await startTeam(1, { mapText: SHORT_MAP, sandbox: true });
  const { live } = roomOf(ada);
  live.match.game.world.wave = 9;
  await ada.ask("ready", { ready: true });
  while (live.match.phase !== "bonus") live.advance(1);
  await ada.ask("speed", { speed: 0 });
  const back = await joinMatch(server, ada.roomId, { seat: ada.me.seat });
  const { mode, world } = live.match.bonus.game;
  expect(back.state.toJSON()).toMatchObject({ phase: "bonus", tick: world.tick, [mode]: {}, defence: { wave: 10 } });
  expect(back.state.bonusTarget).toBeGreaterThan(0);
  await back.ask("skip-bonus");
  expect([back.state.phase, back.state[mode], back.state.tick]).toEqual([
    "build",
    undefined,
    live.match.game.world.tick,
  ]);
  expect(back.events.at(-1)).toMatchObject({ type: "bonus-over", won: false });
});

test("a bot builds, with a cursor that others see", async () => {
  const [ada] = await startTeam(1, { seed: 1 });
  const { id } = await ada.ask("add-bot");
  await ada.ask("speed", { speed: 3 });
  await until(() => ada.state.defence.walls > 0 && ada.state.players.get(id).cursor.x >= 0);
  expect(ada.state.defence.quotas.get(id).items.get("wall").used).toBeGreaterThan(0);
});
