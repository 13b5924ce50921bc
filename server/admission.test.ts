import { connect } from "node:net";
import { afterEach, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { hostMatch, joinMatch } from "./rooms/testing/guests.ts";
import { startLocalServer } from "./testing/local-server.ts";
import { matchmake, statusOf } from "./testing/probes.ts";

let server;
afterEach(async () => {
  vi.useRealTimers();
  await server.stop();
});

const start = async (flags = "") => {
  server = await startLocalServer({ args: flags.split(" ").filter(Boolean) });
};
const from = (address) => ({ "X-Forwarded-For": address });
const create = (headers = {}) => matchmake(server, "create/match", {}, headers);
const outcomes = async (requests) =>
  (await Promise.all(requests)).map(({ error }) => error?.split(":")[0] ?? "ok").sort();
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test("by default, one address can open two hundred matches at once", async () => {
  await start();
  expect(await outcomes(times(200, () => create()))).toEqual(times(200, () => "ok"));
});

test("a burst stops at the limit for an address, which a claimed address does not get round", async () => {
  await start("--max-rooms-per-address 3");
  const burst = times(20, (index) => create({ ...from(`192.0.2.${index}`), "X-Real-IP": `192.0.2.${index}` }));
  expect(await outcomes(burst)).toEqual([...times(3, () => "ok"), ...times(17, () => "too-many-rooms")]);
});

test("behind a proxy each address has its own count, and the server has one for all", async () => {
  await start("--trust-proxy 1 --max-rooms-per-address 1 --max-rooms 2");
  expect((await create(from("192.0.2.1"))).status).toBe(200);
  expect((await create(from("192.0.2.9, 192.0.2.1"))).error).toMatch(/^too-many-rooms: .* 1 /);
  expect((await create(from("192.0.2.2"))).status).toBe(200);
  expect((await create(from("192.0.2.3"))).error).toMatch(/^server-full: .* 2 /);
});

test("a match that leaves memory frees its place, and needs one to come back", async () => {
  await start("--max-rooms-per-address 1");
  const first = await hostMatch(server);
  await first.ask("start");
  await first.room.leave();
  await expect.poll(async () => (await create()).status).toBe(200);
  expect((await matchmake(server, `joinById/${first.roomId}`)).error).toMatch(/^too-many-rooms/);
});

test("connections stop at the limit, reserved or not, and a closed one frees its place", async () => {
  await start("--max-connections-per-address 2");
  const room = await hostMatch(server);
  const { processId, roomId, sessionId } = await matchmake(server, `joinById/${room.roomId}`);
  const watcher = await joinMatch(server, roomId);

  expect((await matchmake(server, `joinById/${roomId}`)).error).toMatch(/^too-many-connections/);
  const socket = new WebSocket(`${server.url}/${processId}/${roomId}?sessionId=${sessionId}`);
  expect((await new Promise((resolve) => socket.on("error", resolve))).message).toContain("429");
  await watcher.room.leave();
  await expect.poll(async () => (await matchmake(server, `joinById/${roomId}`)).status).toBe(200);
});

test("connections that say nothing are limited too", async () => {
  await start("--max-connections-per-address 2");
  const silent = times(40, () =>
    connect(server.port, "127.0.0.1")
      .on("error", () => {})
      .resume(),
  );
  await expect.poll(() => silent.filter((socket) => !socket.destroyed).length).toBe(14);
  for (const socket of silent) socket.destroy();
  await expect.poll(() => statusOf(`${server.url}/healthz`)).toBe(200);
});

test("a large body counts as many requests", async () => {
  await start("--max-requests-per-minute 50");
  vi.setSystemTime(Date.now());
  const upload = () => matchmake(server, "create/match", { padding: "x".repeat(300_000) });
  expect([(await upload()).status, (await upload()).status]).toEqual([200, 429]);
});

test("requests and new matches are counted by the minute and the hour", async () => {
  await start("--max-requests-per-minute 5 --max-new-rooms-per-hour 2");
  vi.setSystemTime(Date.now());
  expect(await outcomes(times(3, () => create()))).toEqual(["ok", "ok", "too-fast"]);
  const info = () => statusOf(`${server.url}/api/info`);
  expect([await info(), await info(), await info()]).toEqual([200, 200, 429]);
  expect(await statusOf(`${server.url}/healthz`)).toBe(200);

  vi.setSystemTime(Date.now() + 3_600_000);
  expect((await create()).status).toBe(200);
});
