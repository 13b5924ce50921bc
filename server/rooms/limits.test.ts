import { Protocol } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import { expect, test, vi } from "vitest";
import { LIMITS } from "../../shared/core/limits.ts";
import { CloseCode } from "../../shared/match/protocol.ts";
import { matchmake } from "../testing/probes.ts";
import { openBareSocket } from "./testing/bare-socket.ts";
import { roomOf, useServer } from "./testing/fixture.ts";
import { gatherTeam, hostMatch, joinMatch, until } from "./testing/guests.ts";
import { LARGEST_MAP } from "./testing/samples.ts";

const server = useServer();

const burst = (guest, count, type, payload) =>
  Promise.all(Array.from({ length: count }, () => guest.ask(type, payload)));

test.each([
  ["ready", { ready: true }, 2 * LIMITS.messagesPerSecond],
  ["ping", { x: 1, y: 1 }, 4 * LIMITS.pingsPerSecond],
  ["chat", { phrase: "hello" }, 4 * LIMITS.chatsPerSecond],
])("%s is taken up to its limit, and is then too-fast for its sender alone", async (type, payload, most) => {
  const [ada, bo, cy] = await gatherTeam(server, 3);
  await ada.ask("start");
  const replies = await burst(bo, 4 * most, type, payload);
  expect(replies.slice(0, most)).toEqual(Array(most).fill({}));
  expect(replies).toContainEqual({ code: "too-fast" });
  expect(await cy.ask(type, payload)).toEqual({});
  await until(async () => !(await bo.ask(type, payload)).code);
});

test("a flooder is closed and cannot resume, but keeps the seat", async () => {
  const [ada, bo] = await gatherTeam(server, 2);
  for (let sent = 0; sent < LIMITS.framesPerSecond; sent++) bo.room.send("cursor", { x: 1, y: 1 });
  await bo.catchUp();
  for (let sent = 0; sent < 20 * LIMITS.framesPerSecond; sent++) bo.room.send("cursor", { x: 1, y: 1 });
  expect(await bo.closed).toBe(CloseCode.flooding);
  await expect(new Client(server.url).reconnect(bo.room.reconnectionToken)).rejects.toThrow();
  expect((await joinMatch(server, ada.roomId, { seat: bo.me.seat })).me.player).toBe("moon");
});

test("only the host may send a large message, and not many", async () => {
  const [ada, bo] = await gatherTeam(server, 2);
  expect(await bo.ask("chat", { text: "x".repeat(LIMITS.guestMessageBytes - 100) })).toEqual({});
  bo.room.send("chat", { text: "x".repeat(LIMITS.guestMessageBytes) });
  expect(await bo.closed).toBe(1009);

  const quoted = LARGEST_MAP.replace(/./g, '"$&",').replaceAll(",\n", "\r\n").slice(0, -1);
  expect(await ada.ask("configure", { settings: { mapText: quoted } })).toEqual({});
  expect(ada.state.defence.grid).toHaveLength(128 * 128);
  const tooLong = await ada.ask("configure", { settings: { mapText: ".".repeat(LIMITS.mapTextLength + 1) } });
  expect(tooLong).toMatchObject({ code: "invalid", detail: expect.stringMatching(/100,?000/) });
  for (let sent = 0; sent < 40; sent++) ada.room.send("chat", { text: "x".repeat(300_000) });
  expect(await ada.closed).toBe(CloseCode.flooding);
});

test("names and chat are cut to length, and an edit past its length is refused whole", async () => {
  const ada = await hostMatch(server, { name: "雪".repeat(5000) });
  expect(ada.state.players.get("star").name).toBe("雪".repeat(LIMITS.nameLength));
  await ada.ask("chat", { text: "x".repeat(5000) });
  expect(ada.events[0].text).toHaveLength(LIMITS.chatLength);
  await ada.ask("start");
  const erase = (count) => ada.ask("edit", { tile: "floor", cells: Array(count).fill({ x: 5, y: 5 }) });
  expect(await erase(LIMITS.cellsPerEdit)).toHaveProperty("refused");
  expect(await erase(LIMITS.cellsPerEdit + 1)).toEqual({ code: "invalid", detail: "cells: more than 64 items" });
});

test("the largest match is sent whole to a newcomer, and takes no further monster", async () => {
  const warn = vi.spyOn(console, "warn");
  const ada = await hostMatch(server, { settings: { sandbox: true, mapText: LARGEST_MAP } });
  await ada.ask("start");
  await ada.ask("speed", { speed: 0 });
  expect(await ada.ask("summon", { kind: "ghost", count: 1e9 })).toEqual({ code: "too-many" });
  expect(await ada.ask("summon", { kind: "ghost", count: LIMITS.monstersPerRoom })).toEqual({});
  expect(await ada.ask("summon", { kind: "imp", count: 1 })).toEqual({ code: "too-many" });
  const cy = await joinMatch(server, ada.roomId);
  expect(cy.state.defence.enemies.size).toBe(LIMITS.monstersPerRoom);
  expect(warn).not.toHaveBeenCalled();
});

test("a sandbox holds so many friends and pellets, and no more", async () => {
  const ada = await hostMatch(server, { settings: { sandbox: true, mapText: LARGEST_MAP } });
  await ada.ask("start");
  await ada.ask("speed", { speed: 0 });
  const cell = (index) => ({ x: index % 100, y: 10 + Math.floor(index / 100) });
  const muncher = (index) => ({ type: "place", kind: "muncher", ...cell(index) });
  const pellet = (index) => ({ type: "edit", tile: "pellet", cells: [cell(1000 + index)] });
  const { live } = roomOf(ada);
  for (let index = 1; index < LIMITS.friendsPerRoom; index++) live.apply("star", muncher(index));
  for (let index = 1; index < LIMITS.pelletsPerRoom; index++) live.apply("star", pellet(index));
  expect(await ada.ask("place", muncher(0))).toHaveProperty("id");
  expect(await ada.ask("place", muncher(500))).toEqual({ code: "too-many" });
  expect(await ada.ask("edit", pellet(0))).toEqual({ refused: [] });
  expect(await ada.ask("edit", pellet(500))).toMatchObject({ refused: [{ code: "too-many" }] });
});

test("a room full of spectators refuses one more, but not a player", async () => {
  const ada = await hostMatch(server);
  const crowd = await Promise.all(
    Array.from({ length: LIMITS.spectatorsPerRoom }, () => openBareSocket(server, ada.roomId).then(join)),
  );
  await expect(joinMatch(server, ada.roomId)).rejects.toThrow(/^too-many-spectators: .*250/);
  expect((await joinMatch(server, ada.roomId, { invite: ada.me.invite })).me.role).toBe("player");
  for (const { socket } of crowd) socket.send(Uint8Array.of(Protocol.LEAVE_ROOM));
  await until(() => ada.state.spectators.size === 0);

  async function join(bare) {
    await bare.acknowledgeJoin();
    return bare;
  }
});

test("an unused reservation keeps nothing that a join does not read, and takes nobody's place", async () => {
  const ada = await hostMatch(server);
  const options = { name: "Zed", invite: ada.me.invite, padding: "x".repeat(100_000) };
  for (let count = 0; count < 10; count++) await matchmake(server, `joinById/${ada.roomId}`, options);
  expect(JSON.stringify(roomOf(ada)._reservedSeats).length).toBeLessThan(2000);
  expect((await joinMatch(server, ada.roomId, { invite: ada.me.invite })).me.player).toBe("moon");
});

test("a viewer who never acknowledges the join is cut off", async () => {
  const ada = await hostMatch(server);
  const silent = await openBareSocket(server, ada.roomId);
  for (const visitor of roomOf(ada).roster.visitors.values()) visitor.arrivedAt -= LIMITS.joinSeconds * 1000;
  expect(await silent.closed).toBe(1006);
  expect(await ada.ask("start")).toEqual({});
});

test("a viewer who stops reading is cut off", async () => {
  const ada = await hostMatch(server);
  const deaf = await openBareSocket(server, ada.roomId);
  await deaf.acknowledgeJoin();
  deaf.socket.pause();
  const pongs = setInterval(() => deaf.socket.pong(), 200);
  // The kernel's own buffers take several megabytes first.
  const client = roomOf(ada).clients.get(deaf.sessionId);
  while (client.ref.bufferedAmount <= LIMITS.unreadBytes) client.raw(new Uint8Array(100_000));
  await until(() => {
    client.raw(new Uint8Array(10_000));
    return ada.state.spectators.size === 0;
  });
  clearInterval(pongs);
  deaf.socket.terminate();
});

test("a connection that has used up its share of work is refused until it has earned more", async () => {
  const [ada, bo] = await gatherTeam(server, 2);
  const { work } = roomOf(ada).roster.visitors.get(bo.room.sessionId).allowed;
  const charged = vi.spyOn(work, "chargeSince");
  work.charge(10_000);
  expect(await bo.ask("ready", { ready: true })).toEqual({ code: "too-fast" });
  expect(charged).toHaveBeenCalled();
  expect(await ada.ask("ready", { ready: true })).toEqual({});
});

test("a full store takes no new match, and those that it has go on", async () => {
  const ada = await hostMatch(server);
  const bytes = vi.spyOn(roomOf(ada).services.store, "bytes").mockResolvedValue(LIMITS.storeBytes - 1);
  await hostMatch(server);
  bytes.mockResolvedValue(LIMITS.storeBytes);
  await expect(hostMatch(server)).rejects.toThrow(/^store-full: /);
  expect(await ada.ask("start")).toEqual({});
});
