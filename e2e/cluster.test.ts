import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { expect, test, vi } from "vitest";
import { hostMatch, joinMatch, settleIn } from "../server/rooms/testing/guests.ts";
import { startBuiltServer } from "../server/testing/built-server.ts";
import { freePort } from "../server/testing/ports.ts";
import { matchmake, statusOf } from "../server/testing/probes.ts";
import { Tile, tileOf } from "../shared/defence/tiles.ts";
import { startCluster } from "./testing/cluster.ts";

const rejoin = (server, { roomId, me }) =>
  vi.waitFor(() => joinMatch(server, roomId, { seat: me.seat }), { timeout: 40_000, interval: 100 });

const wallsOf = (player) => player.state.defence.grid.filter((value) => tileOf(value) === Tile.wall).length;

async function buildWall(player) {
  const cells = [{ x: 5 + wallsOf(player), y: 8 }];
  expect(await player.ask("edit", { tile: "wall", cells })).toEqual({ refused: [] });
}

/** A started match with one acknowledged wall. It lives in the process that made it. */
async function hostOn(server, settings = {}) {
  const player = await hostMatch(server, { name: "Ada", settings: { map: "meadow", ...settings } });
  await player.ask("start");
  await buildWall(player);
  return player;
}

const copies = async (cluster) => (await cluster.rooms()).reduce((a, b) => a + b);

test("players who enter through different processes share a match, its listing and the limits", async () => {
  const cluster = await startCluster(["--max-rooms-per-address", "1", "--max-connections-per-address", "5"]);
  const [first, second] = cluster.games;
  const host = await hostOn(first, { listed: true });

  const reservation = await matchmake(second, `joinById/${host.roomId}`, { name: "Bo", invite: host.me.invite });
  const guest = await settleIn(await new Client(cluster.url).consumeSeatReservation(reservation));
  expect(guest.me.role).toBe("player");
  await buildWall(guest);
  await expect.poll(() => wallsOf(host)).toBe(2);

  const listed = async () => (await fetch(`${second.url}/api/matches`)).json();
  await expect.poll(listed).toMatchObject([{ roomId: host.roomId, hostName: "Ada" }]);
  expect((await matchmake(second, "create/match")).error).toMatch(/^too-many-rooms/);
  for (let more = 0; more < 3; more++) await joinMatch(cluster, host.roomId);
  expect((await matchmake(second, `joinById/${host.roomId}`)).error).toMatch(/^too-many-connections/);
  expect(await cluster.rooms()).toEqual([1, 0]);

  // nginx logs a socket when it closes.
  await guest.room.leave();
  await expect.poll(() => cluster.nginx.output.join()).toContain(" 101 ");
  expect(cluster.nginx.output.join()).not.toContain("sessionId");
});

test("after kill -9 the match goes on in the other process, and the dead one's sockets no longer count", async () => {
  const cluster = await startCluster(["--max-connections-per-address", "1"]);
  const host = await hostOn(cluster.games[0]);
  await host.ask("ready", { ready: true });
  await expect.poll(() => host.state.phase).toBe("wave");
  await host.ask("rename", { name: "Acknowledged" });
  await cluster.games[0].stop("SIGKILL");

  const back = await rejoin(cluster, host);
  expect(back.me.player).toBe(host.me.player);
  expect([wallsOf(back), back.state.players.get(back.me.player).name]).toEqual([1, "Acknowledged"]);
  const { tick } = back.state;
  await expect.poll(() => back.state.tick).toBeGreaterThan(tick);
});

test("eight revivals at once make one copy, and that copy can save", async () => {
  const cluster = await startCluster();
  let player = await hostOn(cluster.games[0]);
  for (let round = 1; round <= 5; round++) {
    await player.room.leave();
    await expect.poll(() => copies(cluster)).toBe(0);
    const revivals = Array.from({ length: 8 }, (_, n) =>
      statusOf(`${cluster.games[n % 2].url}/api/matches/${player.roomId}`),
    );
    expect(await Promise.all(revivals)).toEqual(Array(8).fill(200));
    expect(await copies(cluster)).toBe(1);
    player = await rejoin(cluster, player);
    expect(wallsOf(player)).toBe(round);
    await buildWall(player);
  }
});

test("a process that wakes from five frozen seconds gives up its copy, and leaves the new one alone", async () => {
  const cluster = await startCluster();
  const [frozen, other] = cluster.games;
  const host = await hostOn(frozen);
  frozen.child.kill("SIGSTOP");
  const thaw = sleep(5000);
  const late = host.ask("rename", { name: "Too late" }).then(
    () => "acknowledged",
    () => "failed",
  );
  const back = await rejoin(other, host);
  await buildWall(back);
  await thaw;
  frozen.child.kill("SIGCONT");

  await expect.poll(cluster.rooms).toEqual([0, 1]);
  expect(await late).toBe("failed");
  const watcher = await joinMatch(cluster, host.roomId);
  await buildWall(back);
  await expect.poll(() => wallsOf(watcher)).toBe(3);
  expect(await cluster.rooms()).toEqual([0, 1]);
});

test.each([
  { outageMs: 15_000, empty: false },
  { outageMs: 0, empty: true },
])("a match plays through a restart of Redis, %j", async ({ outageMs, empty }) => {
  const cluster = await startCluster();
  const health = () => Promise.all(cluster.games.map(({ url }) => statusOf(`${url}/healthz`)));
  const host = await hostOn(cluster.games[0]);
  const watcher = await joinMatch(cluster, host.roomId);
  await cluster.redis.stop();
  const outage = sleep(outageMs);
  // Leaving makes Colyseus call Redis.
  await watcher.room.leave();
  await expect.poll(health).toEqual([503, 503]);
  expect((await matchmake(cluster, "create/match")).error).toMatch(/^unavailable/);
  await buildWall(host);
  await expect.poll(() => host.state.unsaved).toBe(true);

  await outage;
  await cluster.redis.start({ empty });
  await expect.poll(health).toEqual([200, 200]);
  await expect.poll(() => host.state.unsaved).toBe(false);
  expect(await statusOf(`${cluster.games[1].url}/api/matches/${host.roomId}`)).toBe(200);
  await expect.poll(() => copies(cluster)).toBe(1);
  expect(cluster.games[0].output.join()).not.toContain("unhandled");

  await cluster.games[(await cluster.rooms()).indexOf(1)].stop("SIGKILL");
  expect(wallsOf(await rejoin(cluster, host))).toBe(2);
});

test("a rolling restart loses no match", async () => {
  const cluster = await startCluster();
  let players = await Promise.all([0, 0, 1, 1].map((index) => hostOn(cluster.games[index])));
  for (const [index, game] of cluster.games.entries()) {
    expect(await game.stop()).toBe(0);
    expect(game.output.filter((line) => line.includes('"level":"error"'))).toEqual([]);
    players = await Promise.all(players.map((player) => rejoin(cluster, player)));
    await Promise.all(players.map(buildWall));
    cluster.games[index] = await game.restart();
  }
  await expect.poll(() => players.map(wallsOf)).toEqual([3, 3, 3, 3]);
  expect(await cluster.rooms()).toEqual([4, 0]);
});

test("a process that cannot finish draining fails its health check, and still exits", async () => {
  const cluster = await startCluster();
  const [game] = cluster.games;
  await hostOn(game);
  cluster.redis.signal("SIGSTOP");
  const exit = game.stop();
  const health = async () => (await fetch(`${game.url}/healthz`, { signal: AbortSignal.timeout(1000) })).text();
  await expect.poll(health).toContain("the server is stopping");
  expect(await exit).toBe(1);
});

test("a Redis that is not there gets one line, without its password", async () => {
  const starting = startBuiltServer({ args: ["--redis", `redis://:hunter2@127.0.0.1:${await freePort()}`] });
  const printed = (await starting.catch((error) => error.message)).split("\n").slice(1);
  expect(printed).toEqual([
    expect.stringMatching(/^hearthmaze: Cannot use Redis at 127.0.0.1:\d+ \(connect \w+ [\d.:]+\)/),
  ]);
});
