import { Protocol } from "@colyseus/core";
import { expect, test, vi } from "vitest";
import { MODES } from "../../shared/match/games.ts";
import { CloseCode } from "../../shared/match/protocol.ts";
import { MatchState } from "../../shared/state/match.ts";
import { broadcast } from "./broadcast.ts";
import { MatchSerializer } from "./serializer.ts";
import { openBareSocket } from "./testing/bare-socket.ts";
import { roomOf, useServer } from "./testing/fixture.ts";
import { gatherTeam, hostMatch, joinMatch, until } from "./testing/guests.ts";

const server = useServer();

const fail = () => {
  throw new Error("A fault in the rules");
};

test("a command that throws is refused, and the room goes on", async () => {
  const ada = await hostMatch(server);
  await ada.ask("start");
  vi.spyOn(MODES.defence, "apply").mockImplementationOnce(fail);
  expect(await ada.ask("place", { kind: "santa", x: 8, y: 8 })).toEqual({ code: "invalid" });
  expect(await ada.ask("place", { kind: "santa", x: 8, y: 8 })).toHaveProperty("id");
});

test("a tick that throws closes that room only, and leaves its save good", async () => {
  const [ada, bystander] = await Promise.all([hostMatch(server, { settings: { mode: "sleigh" } }), hostMatch(server)]);
  await Promise.all([ada.ask("start"), bystander.ask("start")]);
  vi.spyOn(MODES.sleigh, "step").mockImplementationOnce((world) => {
    world.score = -1;
    fail();
  });
  expect(await ada.closed).toBe(CloseCode.broken);
  const { tick } = bystander.state;
  await until(() => bystander.state.tick > tick);
  const back = await joinMatch(server, ada.roomId, { seat: ada.me.seat });
  expect([back.state.phase, back.state.sleigh.score]).toEqual(["playing", 0]);
});

test("an unknown or misshapen send is ignored", async () => {
  const ada = await hostMatch(server);
  for (const type of ["nonsense", "__proto__", "constructor", "*", 7]) ada.room.send(type, { x: 1 });
  ada.room.send("cursor", [null]);
  ada.room.sendBytes("cursor", Uint8Array.of(1, 2, 3));
  expect(await ada.ask("start")).toEqual({});
});

test.each([
  ["empty", []],
  ["cut short", [Protocol.ROOM_REQUEST, 0xcb, 1]],
  ["an input", [Protocol.ROOM_INPUT_UNRELIABLE, 0, 0, 0xcb, 0x7f, 0xf0, 0, 0, 0, 0]],
  ["a vast list", [Protocol.ROOM_DATA, 0xa1, 0x61, 0xdd, 0xff, 0xff, 0xff, 0xff]],
])("a frame that is %s harms nobody else", async (_kind, bytes) => {
  const ada = await hostMatch(server);
  const bare = await openBareSocket(server, ada.roomId, { invite: ada.me.invite });
  await bare.acknowledgeJoin();
  bare.socket.send(Uint8Array.from(bytes));
  await bare.roundTrip();
  expect(await ada.ask("start")).toEqual({});
  bare.socket.close();
});

test("a fault in Colyseus's own decoding closes that socket only", async () => {
  const [ada, bo] = await gatherTeam(server, 2);
  vi.spyOn(roomOf(ada).roster, "identify").mockImplementationOnce(fail);
  bo.room.send("whoami");
  expect(await bo.closed).toBe(1002);
  expect(await ada.ask("start")).toEqual({});
});

test("a patch that a socket still holds is not overwritten by the next, from any room", () => {
  const held = [];
  const client = { state: 1, ref: { readyState: 1, _socket: { write: (bytes) => held.push(bytes) } } };
  const patchFrom = (phase) => {
    const serializer = new MatchSerializer();
    serializer.reset(new MatchState({ phase }));
    broadcast([client], [], serializer.takePatch());
  };
  patchFrom("lobby");
  patchFrom("bonus");
  expect(held.map((bytes) => /lobby|bonus/.exec(Buffer.from(bytes).toString())[0])).toEqual(["lobby", "bonus"]);
});
