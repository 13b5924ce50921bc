import { get } from "node:http";
import { Client } from "@colyseus/sdk";
import { afterAll, describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { LIMITS } from "../../shared/core/limits.ts";
import { hostMatch, joinMatch, settleIn } from "../rooms/testing/guests.ts";
import { startBuiltServer } from "../testing/built-server.ts";
import { matchmake, metric, sendRaw, statusOf } from "../testing/probes.ts";

const server = await startBuiltServer({ args: ["--metrics-port", "0", "--log-level", "debug"] });
const bystander = await hostMatch(server, { name: "Ada" });
const identity = bystander.me;
afterAll(() => server.stop("SIGKILL"));

const page = await (await fetch(server.url)).text();
const script = /assets\/[\w-]+\.js/.exec(page)[0];

describe("the page", () => {
  test("is served for a match's link too, with its base, its build and a link preview", async () => {
    const { build } = await (await fetch(`${server.url}/api/info`)).json();
    expect(await (await fetch(`${server.url}/m/${bystander.roomId}`)).text()).toBe(page);
    expect(page).toContain(`<base href="/"><meta name="build" content="${build}">`);
    expect(page).toContain(`<meta property="og:image" content="${server.url}/preview.jpg">`);
  });

  test("has a strict policy, and no header that needs https", async () => {
    const { headers } = await fetch(server.url);
    expect(headers.get("content-security-policy")).toContain("default-src 'none';script-src 'self';");
    expect(headers.get("content-security-policy")).not.toMatch(/unsafe|upgrade-insecure/);
    expect(headers.get("x-content-type-options")).toBe("nosniff");
    expect(headers.get("referrer-policy")).toBe("no-referrer");
    expect(headers.has("strict-transport-security")).toBe(false);
    expect(headers.has("x-powered-by")).toBe(false);
  });

  test.each(["br", "gzip"])("has its scripts ready in %s, cached for good", async (encoding) => {
    const options = { headers: { "Accept-Encoding": encoding } };
    const response = await new Promise((resolve) => get(`${server.url}/${script}`, options, resolve));
    expect(response.resume().headers["content-encoding"]).toBe(encoding);
    expect(response.headers["cache-control"]).toContain("immutable");
  });

  test("never repeats markup from the Host header", async () => {
    const answer = await sendRaw(server, 'GET / HTTP/1.1\r\nHost: a"onload=x\r\nConnection: close\r\n\r\n');
    expect(answer).toContain("http://localhost/preview.jpg");
    expect(answer).not.toContain("onload");
  });
});

describe("the API", () => {
  test.each([
    "/api/matches/unknown",
    "/api/matches/constructor",
    "/api/nothing",
    "/metrics",
    "/..%2f..%2fpackage.json",
  ])("%s is not found", async (path) => expect(await statusOf(server.url + path)).toBe(404));

  test("lists a match only once its host does", async () => {
    const listed = async () => (await fetch(`${server.url}/api/matches`)).json();
    expect(await statusOf(`${server.url}/api/matches/${bystander.roomId}`)).toBe(200);
    expect(await listed()).toEqual([]);
    await bystander.ask("configure", { settings: { listed: true } });
    await expect.poll(listed).toMatchObject([{ roomId: bystander.roomId, hostName: "Ada" }]);
  });
});

describe("matchmaking", () => {
  const nested = (depth) => `${'{"a":'.repeat(depth)}1${"}".repeat(depth)}`;
  const padded = (bytes) => `{"a":"${"x".repeat(bytes - 8)}"}`;

  test.each([
    ["joinOrCreate/match", "{}", 400, /^invalid/],
    ["join/match", "{}", 400, /^invalid/],
    ["constructor/match", "{}", 400, /^invalid/],
    ["create/other", "{}", 400, /^invalid/],
    ["create/match", "{", 400, /^invalid/],
    ["create/match", "null", 400, /^invalid/],
    ["create/match", "[]", 400, /^invalid/],
    ["create/match", '{"__proto__":{"revive":1}}', 400, /^invalid/],
    ["create/match", '{"settings":{"mapText":"?"}}', 400, /^bad-map/],
    ["joinById/unknown", "{}", 404, /^not-found/],
    ["joinById/%E0%A4%A", "{}", 400, /^invalid/],
    [`reconnect/${bystander.roomId}`, "{}", 400, /^invalid/],
    [`reconnect/${bystander.roomId}`, '{"reconnectionToken":"stale"}', 404, /^not-found/],
  ])("%s with %s answers %i", async (path, body, status, error) => {
    expect(await matchmake(server, path, body)).toEqual({ status, code: status, error: expect.stringMatching(error) });
  });

  test("takes a body up to the limits of size and nesting, and none past them", async () => {
    const join = (body) => matchmake(server, `joinById/${bystander.roomId}`, body);
    for (const body of [padded(LIMITS.requestBytes), nested(LIMITS.requestDepth)]) {
      expect((await join(body)).status).toBe(200);
    }
    for (const body of [
      padded(LIMITS.requestBytes + 1),
      padded(20e6),
      nested(LIMITS.requestDepth + 1),
      nested(50_000),
    ]) {
      expect(await join(body)).toMatchObject({ status: 413, error: expect.stringMatching(/^too-large/) });
    }
  });

  test.each(["http://other.test", "null", "http://127.0.0.1:1"])("refuses a page from %s", async (origin) => {
    expect((await matchmake(server, "create/match", {}, { Origin: origin })).error).toMatch(/^other-site/);
    const socket = new WebSocket(`${server.url}/process/${bystander.roomId}?sessionId=x`, { origin });
    expect(await new Promise((resolve) => socket.on("error", resolve))).toHaveProperty(
      "message",
      "Unexpected server response: 403",
    );
  });

  test("accepts the server's own page, and shares the answer with no other", async () => {
    const options = { method: "POST", headers: { Origin: server.url } };
    const response = await fetch(`${server.url}/matchmake/joinById/${bystander.roomId}`, options);
    expect(response.status).toBe(200);
    expect(response.headers.has("access-control-allow-origin")).toBe(false);
  });

  test("resumes a dropped connection, which on Node 20 needs a global WebSocket", async () => {
    const guest = await joinMatch(server, bystander.roomId, { invite: identity.invite });
    await guest.drop();
    await expect.poll(() => bystander.state.players.get(guest.me.player)?.connected).toBe(false);
    const back = await settleIn(await new Client(server.url).reconnect(guest.room.reconnectionToken));
    expect(back.me.player).toBe(guest.me.player);
  });
});

describe("malformed HTTP", () => {
  const request = (line, ...headers) => `${line} HTTP/1.1\r\n${headers.join("\r\n")}\r\nConnection: close\r\n\r\n`;
  const post = (...headers) => request("POST /matchmake/joinById/unknown", ...headers);
  const upgrade = (path, host = "a", key = "dGhlIHNhbXBsZSBub25jZQ==") =>
    `GET ${path} HTTP/1.1\r\nHost: ${host}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
    `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${key}\r\n\r\n`;

  test.each([
    ["two forwarded protocols", post("Host: a", "X-Forwarded-Proto: https, http"), 404],
    ["a Host that is no host", post("Host: [ %"), 404],
    ["no Host", post("Accept: */*"), 400],
    ["an unknown encoding", `${post("Host: a", "Content-Encoding: gzip", "Content-Length: 2")}{}`, 400],
    ["a broken chunk", `${post("Host: a", "Transfer-Encoding: chunked")}zz\r\n`, 400],
    ["a huge body that never comes", post("Host: a", "Content-Length: 50000000"), 413],
    [
      "a huge body in a chunk",
      `${post("Host: a", "Transfer-Encoding: chunked")}80000\r\n${" ".repeat(0x80000)}\r\n0\r\n\r\n`,
      413,
    ],
    ["a huge header", post("Host: a", `Cookie: ${"x".repeat(20_000)}`), 431],
    ["a broken escape", request("GET /%", "Host: a"), 400],
    ["a whole address as the path", request("GET http://[/", "Host: a"), "4\\d\\d"],
    ["a backward range", request(`GET /${script}`, "Host: a", "Range: bytes=9-1"), 200],
    ["bytes that are not HTTP", "\x16\x03\x01\x02\x00\xff\r\n\r\n", 400],
    ["an upgrade with no path", upgrade("*"), 404],
    ["an upgrade to an address that does not parse", upgrade("http://[/a/b?c"), 404],
    ["an upgrade with a bad key", upgrade("/a/b?sessionId=c", "a", "short"), 400],
    ["an upgrade with a Host that is no host", upgrade("/a/b?sessionId=c", "[ %"), 101],
    ["an upgrade to a property of every object", upgrade("/a/__proto__?sessionId=__proto__"), 404],
  ])("%s gets its answer, and harms nobody", async (_, text, status) => {
    expect(await sendRaw(server, text)).toMatch(new RegExp(`^HTTP/1.1 ${status} `));
    expect(await bystander.ask("whoami")).toEqual(identity);
  });

  test.each([
    ["without a mask", [0x82, 0x01, 0x00], 1002],
    ["with a reserved opcode", [0x83, 0x80, 0, 0, 0, 0], 1002],
    ["that claims a gigabyte", [0x82, 0xff, 0, 0, 0, 0, 0x40, 0, 0, 0, 0, 0, 0, 0], 1009],
  ])("a frame %s closes only its own socket", async (_, bytes, code) => {
    const { processId, roomId, sessionId } = await matchmake(server, `joinById/${bystander.roomId}`);
    const socket = new WebSocket(`${server.url}/${processId}/${roomId}?sessionId=${sessionId}`);
    socket.once("message", () => socket._socket.write(Buffer.from(bytes)));
    expect(await new Promise((resolve) => socket.on("close", resolve))).toBe(code);
    expect(await bystander.ask("whoami")).toEqual(identity);
  });
});

test("metrics count rooms, clients, bytes, refusals and ticks", async () => {
  const refusals = 'refusals_total{code="too-large"}';
  const before = (await metric(server, refusals)) || 0;
  await matchmake(server, "create/match", " ".repeat(LIMITS.requestBytes + 1));
  await bystander.ask("start");
  await expect.poll(() => metric(server, "tick_lateness_seconds_count")).toBeGreaterThan(0);
  expect(await metric(server, "rooms")).toBe(1);
  expect(await metric(server, "clients")).toBeGreaterThan(0);
  expect(await metric(server, 'socket_bytes_total{direction="sent"}')).toBeGreaterThan(500);
  expect(await metric(server, refusals)).toBe(before + 1);
  expect(await metric(server, "save_failures_total")).toBe(0);
});

test("after all that, the log is JSON, with no error, invite or seat in it", () => {
  expect(server.output.map((line) => JSON.parse(line)).filter(({ level }) => /error|fatal/.test(level))).toEqual([]);
  expect(server.output.join()).not.toContain(identity.invite);
  expect(server.output.join()).not.toContain(identity.seat);
});
