// Abuse of one room, against a server whose heap is capped at little more than it needs at rest.
import { Protocol } from "@colyseus/core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { COLLECT, liveMegabytes } from "../bench/live-memory.ts";
import { openBareSocket } from "../server/rooms/testing/bare-socket.ts";
import { gatherTeam, hostMatch, joinMatch, leaveAll, until } from "../server/rooms/testing/guests.ts";
import { LARGEST_MAP } from "../server/rooms/testing/samples.ts";
import { startBuiltServer, UNLIMITED } from "../server/testing/built-server.ts";
import { matchmake } from "../server/testing/probes.ts";
import { LIMITS } from "../shared/core/limits.ts";
import { CloseCode } from "../shared/match/protocol.ts";

const HEAP_MB = 128;

let server;
beforeAll(async () => {
  const args = [...UNLIMITED, "--metrics-port", "0"];
  server = await startBuiltServer({ args, env: { NODE_OPTIONS: `--max-old-space-size=${HEAP_MB} ${COLLECT}` } });
});
afterEach(leaveAll);
afterAll(() => server.stop());

async function startSandbox(size, settings = {}) {
  const team = await gatherTeam(server, size, { sandbox: true, ...settings });
  await team[0].ask("start");
  return team;
}

async function expectPlaying(guest) {
  const { tick } = guest.state;
  expect(await guest.ask("place", { kind: "muncher", x: 9, y: 9 })).toHaveProperty("id");
  await until(() => guest.state.tick > tick);
}

async function reserveAndNeverCome() {
  const [ada] = await startSandbox(1);
  const body = JSON.stringify({ invite: ada.me.invite, name: "x".repeat(150_000), padding: "x".repeat(150_000) });
  for (let batch = 0; batch < 50; batch++) {
    const reserved = Array.from({ length: 20 }, () => matchmake(server, `joinById/${ada.roomId}`, body));
    for (const { status } of await Promise.all(reserved)) expect(status).toBe(200);
  }
  await expectPlaying(await joinMatch(server, ada.roomId, { invite: ada.me.invite }));
}
test("1,000 unused reservations, together larger than the heap, keep nobody out", reserveAndNeverCome);

async function flood() {
  const [ada] = await startSandbox(1);
  for (const frame of [Uint8Array.of(Protocol.PING), new Uint8Array(LIMITS.guestMessageBytes)]) {
    const flooder = await openBareSocket(server, ada.roomId, { invite: ada.me.invite });
    await flooder.acknowledgeJoin();
    for (let sent = 0; sent < 15_000; sent++) flooder.socket.send(frame);
    expect(await flooder.closed).toBe(CloseCode.flooding);
  }
  await expectPlaying(ada);
}
test("flooders are closed while the players go on", flood);

async function stopReading() {
  const ada = await hostMatch(server, { settings: { mapText: LARGEST_MAP } });
  const deaf = await openBareSocket(server, ada.roomId);
  await deaf.acknowledgeJoin();
  deaf.socket.pause();
  const pongs = setInterval(() => deaf.socket.pong(), 200);
  await ada.catchUp();
  // Each change of difficulty sends the whole board again.
  for (let change = 0; ada.state.spectators.size > 0; change++) {
    await ada.ask("configure", { settings: { difficulty: change % 2 ? "easy" : "hard" } });
  }
  clearInterval(pongs);
  deaf.socket.terminate();
  const cy = await joinMatch(server, ada.roomId);
  expect(cy.state.defence.grid).toHaveLength(128 * 128);
}
test("a viewer who stops reading but still pongs is cut off", stopReading);

test("all three, again and again, leave memory flat", async () => {
  const live = () =>
    liveMegabytes({ child: server.child, metricsUrl: `http://127.0.0.1:${server.metricsPort}/metrics` });
  const before = await live();
  for (let round = 0; round < 3; round++) for (const abuse of [reserveAndNeverCome, flood, stopReading]) await abuse();
  await leaveAll();
  // Reservations and dropped connections are held for a while.
  await expect.poll(live, { timeout: 60_000 }).toBeLessThan(before + 5);
}, 240_000);

test("the heaviest sandbox, with its host editing as fast as allowed, leaves another room playing", async () => {
  const [[heavy], [light]] = await Promise.all([startSandbox(1, { mapText: LARGEST_MAP }), startSandbox(1)]);
  expect(await heavy.ask("summon", { kind: "ghost", count: LIMITS.monstersPerRoom })).toEqual({});
  await heavy.ask("speed", { speed: 3 });
  const { tick } = light.state;
  for (let edit = 0; light.state.tick < tick + 150; edit++) {
    const cells = Array.from({ length: LIMITS.cellsPerEdit }, (_, x) => ({ x: x + 30, y: 60 }));
    await heavy.ask("edit", { tile: edit % 2 ? "floor" : "wall", cells });
  }
  await expectPlaying(light);
});
