import { Client } from "@colyseus/sdk";
import { describe, expect, test } from "vitest";
import { seconds } from "../../shared/core/time.ts";
import { CloseCode } from "../../shared/match/protocol.ts";
import { matchmake } from "../testing/probes.ts";
import { openBareSocket } from "./testing/bare-socket.ts";
import { roomOf, useServer } from "./testing/fixture.ts";
import { gatherTeam, hostMatch, joinMatch, settleIn, until } from "./testing/guests.ts";

const server = useServer();
const SECRET = expect.stringMatching(/^[\w-]{22}$/);

test("a stock client hosts, joins by invite and watches without one", async () => {
  const ada = await hostMatch(server, { name: " Ada\n", settings: { map: "meadow", seed: 7 } });
  expect(ada.me).toEqual({ role: "player", player: "star", invite: SECRET, seat: SECRET });
  const bo = await joinMatch(server, ada.roomId, { name: "Bo", invite: ada.me.invite });
  expect(bo.me).toEqual({ role: "player", player: "moon", invite: ada.me.invite, seat: SECRET });
  const cy = await joinMatch(server, ada.roomId, { name: "Cy" });
  expect(cy.me).toEqual({ role: "spectator", spectator: expect.any(String) });
  expect(cy.state.toJSON()).toMatchObject({
    phase: "lobby",
    host: "star",
    speed: 1,
    players: { star: { name: "Ada", connected: true, ready: false }, moon: { name: "Bo" } },
    spectators: { [cy.me.spectator]: { name: "Cy", queued: false } },
    defence: { width: 24, height: 14, lives: 20, wave: 0 },
  });
  expect(cy.state.defence.grid).toHaveLength(24 * 14);
});

test("no secret reaches a spectator, in any byte", async () => {
  const ada = await hostMatch(server);
  const watcher = await openBareSocket(server, ada.roomId);
  await watcher.acknowledgeJoin();
  const bo = await joinMatch(server, ada.roomId, { name: "Bobbin", invite: ada.me.invite });
  const secrets = [ada.me.invite, ada.me.seat, bo.me.seat];
  await ada.ask("start");
  await ada.ask("new-invite");
  await watcher.roundTrip();
  const heard = Buffer.concat(watcher.received).toString("latin1");
  expect(heard).toContain("Bobbin");
  for (const secret of [...secrets, ada.me.invite]) expect(heard).not.toContain(secret);
  watcher.socket.close();
});

test("a seed is the host's own, or else differs every time", async () => {
  const seedOf = async (settings) => roomOf(await hostMatch(server, { settings })).live.match.game.world.seed;
  expect(await seedOf({ seed: 0 })).toBe(0);
  expect(await seedOf({})).not.toBe(await seedOf({}));
});

test.each([
  [{ settings: { mapText: "N......H\n..?....." } }, /^bad-map: .*line 2, column 3/i],
  [{ settings: { map: "moon" } }, /^bad-map: .*meadow/],
  [{ settings: { difficulty: "cruel" } }, /^invalid: settings.difficulty/],
  [{ settings: { seed: 0.5 } }, /^invalid: settings.seed/],
  [{ hasOwnProperty: 1 }, /^invalid: hasOwnProperty/],
  [{ name: 7 }, /^invalid: name/],
])("create with %j fails with the reason", async (options, reason) => {
  await expect(hostMatch(server, options)).rejects.toMatchObject({ code: 400, message: expect.stringMatching(reason) });
});

test("create cannot name an existing match, and join and joinOrCreate find none", async () => {
  const { roomId } = await hostMatch(server, { settings: { listed: true } });
  const made = await matchmake(server, "create/match", { roomId, revival: { roomId } });
  expect(made.roomId).toEqual(SECRET);
  expect(made.roomId).not.toBe(roomId);
  await expect(new Client(server.url).join("match")).rejects.toThrow();
  await expect(new Client(server.url).joinOrCreate("match")).rejects.toThrow();
});

describe("a seat", () => {
  test("is there again after a drop, with what was built", async () => {
    const [ada, bo] = await gatherTeam(server, 2);
    await ada.ask("start");
    const { id } = await bo.ask("place", { kind: "santa", x: 8, y: 8 });
    await bo.drop();
    await until(() => !ada.state.players.get("moon").connected);
    const back = await joinMatch(server, ada.roomId, { seat: bo.me.seat });
    expect(back.me).toEqual(bo.me);
    expect(await back.ask("recall", { id })).toEqual({});
  });

  test("is resumed by the SDK's own reconnection", async () => {
    const [ada, bo] = await gatherTeam(server, 2);
    await bo.drop();
    await until(() => !ada.state.players.get("moon").connected);
    const back = await settleIn(await new Client(server.url).reconnect(bo.room.reconnectionToken));
    expect(back.me).toEqual(bo.me);
    expect(back.state.players.get("moon").connected).toBe(true);
  });

  test("holds one connection: a newer one closes the older, and voids a pending token", async () => {
    const [ada, bo] = await gatherTeam(server, 2);
    const second = await joinMatch(server, ada.roomId, { seat: bo.me.seat });
    expect(await bo.closed).toBe(CloseCode.replaced);
    await second.drop();
    await until(() => !ada.state.players.get("moon").connected);
    const third = await joinMatch(server, ada.roomId, { seat: bo.me.seat });
    for (const { room } of [bo, second]) {
      await expect(new Client(server.url).reconnect(room.reconnectionToken)).rejects.toThrow();
    }
    expect(await third.ask("ready", { ready: true })).toEqual({});
  });

  test("is kept when its host closes the room's socket, while the host's powers pass at once", async () => {
    const [ada, bo] = await gatherTeam(server, 2);
    await ada.room.leave();
    await until(() => bo.state.host === "moon");
    expect((await joinMatch(server, ada.roomId, { seat: ada.me.seat })).me.player).toBe("star");
  });

  test("opens nothing once it has expired, though someone else now sits there", async () => {
    const [ada, bo] = await gatherTeam(server, 2);
    await bo.drop();
    await until(() => !ada.state.players.get("moon").connected);
    roomOf(ada).live.match.seats.moon.missedBeats = seconds(118.5);
    await until(() => !ada.state.players.has("moon"));
    await joinMatch(server, ada.roomId, { invite: ada.me.invite });
    const late = await joinMatch(server, ada.roomId, { seat: bo.me.seat });
    expect(late.me).toMatchObject({ role: "spectator", reason: "seat-gone" });
  });
});

describe("with all eight seats taken", () => {
  test("invited guests wait in order for a free seat, and a spectator never gets one", async () => {
    const [ada, bo] = await gatherTeam(server, 8);
    const { invite } = ada.me;
    const watcher = await joinMatch(server, ada.roomId);
    const first = await joinMatch(server, ada.roomId, { name: "Ida", invite });
    const second = await joinMatch(server, ada.roomId, { invite });
    expect(first.me).toEqual({ role: "spectator", spectator: expect.any(String), reason: "full" });

    expect(await bo.ask("leave")).toEqual({});
    expect(await bo.closed).toBe(CloseCode.left);
    await until(() => first.me.role === "player");
    expect(first.me).toEqual({ role: "player", player: "moon", invite, seat: SECRET });
    await ada.ask("remove", { key: "tree" });
    await until(() => second.me.player === "tree");
    await ada.ask("remove", { key: "heart" });
    expect((await watcher.catchUp()).role).toBe("spectator");
    expect([watcher.state.players.get("moon").name, watcher.state.players.size]).toEqual(["Ida", 7]);
  });

  test("a new invite sends the queue away", async () => {
    const [ada, bo] = await gatherTeam(server, 8);
    const waiting = await joinMatch(server, ada.roomId, { invite: ada.me.invite });
    await ada.ask("new-invite");
    await bo.ask("leave");
    expect(await waiting.catchUp()).toMatchObject({ role: "spectator", reason: "old-invite" });
  });

  test("an invited person takes a bot's", async () => {
    const ada = await hostMatch(server);
    for (let bots = 0; bots < 7; bots++) await ada.ask("add-bot");
    const bo = await joinMatch(server, ada.roomId, { name: "Bo", invite: ada.me.invite });
    expect(bo.state.players.get(bo.me.player).toJSON()).toMatchObject({ name: "Bo", bot: false });
  });
});

test("a listed match shows on the home page for as long as its host wishes", async () => {
  const listed = async () => (await (await fetch(`${server.url}/api/matches`)).json()).find(isAdas);
  const ada = await hostMatch(server, { name: "Ada" });
  const isAdas = ({ roomId }) => roomId === ada.roomId;
  expect(await listed()).toBeUndefined();
  await ada.ask("configure", { settings: { listed: true } });
  const listing = await until(listed);
  expect(listing).toMatchObject({ hostName: "Ada", phase: "lobby", players: ["star"], lives: 20, map: { width: 24 } });
  expect(listing.map.tiles).toMatch(/^[0-4]{336}$/);
  await ada.ask("configure", { settings: { listed: false } });
  await until(async () => !(await listed()));
});
