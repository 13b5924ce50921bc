// Cases that come in over HTTP, or that a request reads from the store.
import { deepEqual, equal, ok } from "node:assert/strict";
import { connect } from "node:net";
import { isDeepStrictEqual } from "node:util";
import { hostMatch } from "../../server/rooms/testing/guests.ts";
import { openSqliteStore } from "../../server/store/sqlite.ts";
import { FIRST_EPOCH, type Save } from "../../server/store/store.ts";
import { matchmake, statusOf } from "../../server/testing/probes.ts";
import { below, chance, oneOf } from "../../shared/core/random.ts";
import type { Batch } from "./fuzz.ts";
import { mutateText, mutateValue } from "./mutate.ts";

const CREATE = {
  name: "Ada",
  settings: { mode: "defence", map: "meadow", difficulty: "easy", seed: 7, sandbox: true },
};

/** Each is answered with a reservation or a named reason. A reservation that is never used changes nothing. */
export const fuzzJoins: Batch = async ({ server, random }, count) => {
  const host = await hostMatch(server);
  const before = JSON.stringify(host.state);
  const ways: [string, object][] = [
    ["create/match", CREATE],
    [`joinById/${host.roomId}`, { name: "Bo", invite: host.me.invite, seat: "none" }],
    [`reconnect/${host.roomId}`, { reconnectionToken: "none" }],
  ];
  for (let sent = 0; sent < count; sent++) {
    const [path, options] = oneOf(random, ways);
    const body = JSON.stringify(mutateValue(random, options)) ?? "";
    const { status, error = "" } = await matchmake(server, path, body);
    ok(status === 200 || (status < 500 && /^[a-z-]+: /.test(error)), `${status} ${error} for ${path} ${body}`);
  }
  await host.catchUp();
  deepEqual(JSON.stringify(host.state), before);
  await host.room.leave();
};

const UPGRADE =
  "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
const REQUESTS = [
  ["GET /m/room", "Accept-Encoding: br, gzip\r\nRange: bytes=0-9", ""],
  ["GET /assets/none.js", "If-None-Match: *\r\nX-Forwarded-Proto: https, http", ""],
  ["GET /api/matches/room", "X-Forwarded-For: 127.0.0.1\r\nOrigin: http://localhost", ""],
  ["GET /process/room?sessionId=session&reconnectionToken=token", UPGRADE, ""],
  ["POST /matchmake/joinById/room", "Content-Type: application/json; charset=utf-8\r\nContent-Length: 2", "{}"],
  ["POST /matchmake/joinById/room", "Transfer-Encoding: chunked", "2\r\n{}\r\n0\r\n\r\n"],
].map(([line, headers, body]) => `${line} HTTP/1.1\r\nHost: localhost\r\n${headers}\r\n\r\n${body}`);

/** The sender shuts its half of the connection, and the server must shut the other without a fault of its own. */
export const fuzzHttp: Batch = async ({ server, random }, count) => {
  for (let sent = 0; sent < count; sent++) {
    const request = mutateText(random, oneOf(random, REQUESTS));
    let answer = "";
    const socket = connect(server.port, "127.0.0.1").end(request);
    socket.on("data", (chunk) => (answer += chunk)).on("error", () => {});
    await new Promise((resolve) => socket.on("close", resolve));
    ok(!/^HTTP\/1.1 5/.test(answer), `${answer.slice(0, 40)} for ${JSON.stringify(request)}`);
  }
};

/** Damages copies of a real save, in the running server's own store. */
export const fuzzSaves: Batch = async ({ server, random }, count) => {
  const host = await hostMatch(server);
  await host.ask("start");
  await host.ask("speed", { speed: 0 });
  await host.ask("place", { kind: "santa", x: 8, y: 8 });
  const store = openSqliteStore(server.data);
  const { snapshot, journal } = (await store.read(host.roomId)) as Save;
  const id = `${host.roomId}-copy`;
  for (let made = 0; made < count; ) {
    const texts = [snapshot, ...journal];
    const index = chance(random, 50) ? 0 : below(random, texts.length);
    const damaged = mutateText(random, texts[index]);
    const [first, ...rest] = texts.with(index, damaged);
    await store.writeSnapshot(id, FIRST_EPOCH, first);
    await store.append(id, FIRST_EPOCH, rest);
    const before = await store.read(id);
    if (isDeepStrictEqual(before, { snapshot, journal })) continue;
    equal(await statusOf(`${server.url}/api/matches/${id}`), 409, damaged);
    deepEqual(await store.read(id), before);
    made++;
  }
  await store.close();
  await host.room.leave();
};
