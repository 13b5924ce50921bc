import { join } from "node:path";
import { CloseCode } from "@colyseus/core";
import Database from "libsql";
import { expect, test, vi } from "vitest";
import { LIMITS } from "../../shared/core/limits.ts";
import { restore, sealEntries } from "../store/format.ts";
import { DATABASE_FILE } from "../store/sqlite.ts";
import { FIRST_EPOCH } from "../store/store.ts";
import { matchmake, statusOf } from "../testing/probes.ts";
import { leaveUntilSaved, roomOf, useServer } from "./testing/fixture.ts";
import { gatherTeam, hostMatch, joinMatch, until } from "./testing/guests.ts";

const server = useServer();
const lookUp = ({ roomId }) => statusOf(`${server.url}/api/matches/${roomId}`);
const storeOf = (guest) => roomOf(guest).services.store;
const wall = (guest, x) => guest.ask("edit", { tile: "wall", cells: [{ x, y: 0 }] });
const hasWall = (grid, x) => grid[x] !== 0;

function editSaves(sql, ...values) {
  const database = new Database(join(server.data, DATABASE_FILE));
  database.prepare(sql).run(values);
  database.close();
}

async function startAlone() {
  const ada = await hostMatch(server, { settings: { map: "meadow" } });
  await ada.ask("start");
  return ada;
}

test("a command is not acknowledged until it is in the store, which holds no seat", async () => {
  const ada = await startAlone();
  const store = storeOf(ada);
  const append = store.append;
  let letThrough;
  vi.spyOn(store, "append").mockImplementationOnce(async (...values) => {
    await new Promise((resolve) => (letThrough = resolve));
    return append(...values);
  });
  const acknowledged = vi.fn();
  const reply = wall(ada, 5).then(acknowledged);
  await until(() => ada.state.unsaved);
  expect(acknowledged).not.toHaveBeenCalled();
  letThrough();
  await reply;
  const save = await store.read(ada.roomId);
  expect(hasWall(restore(save).match.game.world.grid, 5)).toBe(true);
  expect(JSON.stringify(save)).not.toContain(ada.me.seat);
  expect(ada.state.unsaved).toBe(false);
});

test("an empty match leaves memory, comes back paused, and goes on when a player returns", async () => {
  const ada = await startAlone();
  await wall(ada, 5);
  const store = storeOf(ada);
  await leaveUntilSaved(ada);
  expect((await store.read(ada.roomId)).journal).toEqual([]);
  expect([await lookUp(ada), await lookUp({ roomId: "no-such-match" })]).toEqual([200, 404]);

  const cy = await joinMatch(server, ada.roomId);
  const { tick } = cy.state;
  await until(() => !roomOf(ada).runner.pace.timer);
  expect([cy.me.role, cy.state.speed, cy.state.tick]).toEqual(["spectator", 0, tick]);
  const back = await joinMatch(server, ada.roomId, { seat: ada.me.seat });
  expect([back.me, hasWall(back.state.defence.grid, 5)]).toEqual([ada.me, true]);
  await until(() => cy.state.tick > tick);
});

test("after an orderly restart, seats, removals and the host are as they were", async () => {
  const [ada, bo, cy] = await gatherTeam(server, 3);
  await ada.ask("remove", { key: "tree" });
  await server.restart();
  expect(await ada.closed).toBe(CloseCode.SERVER_SHUTDOWN);
  const back = await joinMatch(server, ada.roomId, { seat: bo.me.seat });
  expect([back.me.player, back.me.invite, back.state.host]).toEqual(["moon", ada.me.invite, "star"]);
  await expect(joinMatch(server, ada.roomId, cy.me)).rejects.toThrow(/^removed: /);
});

test("a closed room is saved without waiting for an unused reservation", async () => {
  const ada = await startAlone();
  const room = roomOf(ada);
  room.seatReservationTimeout = 3600;
  await matchmake(server, `joinById/${ada.roomId}`);
  await room.disconnect();
  expect((await room.services.store.read(ada.roomId)).journal).toEqual([]);
});

test("eight revivals at once make one copy", async () => {
  const ada = await startAlone();
  const claim = vi.spyOn(storeOf(ada), "claim");
  await leaveUntilSaved(ada);
  const crowd = await Promise.all(Array.from({ length: 8 }, () => joinMatch(server, ada.roomId)));
  await until(() => crowd.every((guest) => guest.state.spectators.size === 8));
  expect(claim).toHaveBeenCalledOnce();
});

test("a write that lands between a revival's read and its claim is kept", async () => {
  const ada = await startAlone();
  const store = storeOf(ada);
  await leaveUntilSaved(ada);
  const { claim } = store;
  const command = { type: "edit", tile: "wall", cells: [{ x: 5, y: 0 }] };
  vi.spyOn(store, "claim").mockImplementationOnce(async (id) => {
    await store.append(id, FIRST_EPOCH, [sealEntries([{ beat: 0, by: "star", command }])]);
    return claim(id);
  });
  const back = await joinMatch(server, ada.roomId, { seat: ada.me.seat });
  expect(hasWall(back.state.defence.grid, 5)).toBe(true);
});

test("leaving and coming straight back never loses a command", async () => {
  let ada = await startAlone();
  for (let x = 2; x < 12; x++) {
    await wall(ada, x);
    await ada.room.leave();
    ada = await joinMatch(server, ada.roomId, { seat: ada.me.seat });
  }
  expect(ada.state.defence.walls).toBe(10);
});

test("a copy whose save was claimed by another acknowledges nothing more, and closes without saving", async () => {
  const ada = await startAlone();
  await wall(ada, 5);
  await storeOf(ada).claim(ada.roomId);
  await expect(wall(ada, 6)).rejects.toThrow(/connection closed/);
  const { grid } = (await joinMatch(server, ada.roomId, { seat: ada.me.seat })).state.defence;
  expect([hasWall(grid, 5), hasWall(grid, 6)]).toEqual([true, false]);
});

test("while the disk is full players are told and play on, and all is saved once there is room", async () => {
  const ada = await startAlone();
  const store = storeOf(ada);
  for (const write of ["append", "writeSnapshot"]) vi.spyOn(store, write).mockRejectedValue(new Error("disk is full"));
  expect(await wall(ada, 5)).toEqual({ refused: [] });
  expect(ada.state.unsaved).toBe(true);
  await ada.ask("speed", { speed: 0 });
  vi.restoreAllMocks();
  await until(() => !ada.state.unsaved);
  expect(hasWall(restore(await store.read(ada.roomId)).match.game.world.grid, 5)).toBe(true);
});

test.each([
  ["damaged-save", "replace(text, '\"lives\":20', '\"lives\":99')"],
  ["newer-save", "'9' || text"],
])("a %s is reported and left untouched, and no other match is affected", async (code, change) => {
  const [ada, other] = await Promise.all([startAlone(), startAlone()]);
  const store = storeOf(ada);
  await Promise.all([ada, other].map(leaveUntilSaved));
  editSaves(`UPDATE snapshots SET text = ${change} WHERE id = ?`, ada.roomId);
  const before = await store.read(ada.roomId);
  await expect(joinMatch(server, ada.roomId, ada.me)).rejects.toThrow(new RegExp(`^${code}: `));
  expect([await lookUp(ada), await lookUp(other)]).toEqual([409, 200]);
  expect(await store.claim(ada.roomId)).toEqual({ ...before, epoch: 1 });
});

test("a save is kept for 30 days from its last use", async () => {
  const [kept, expired] = await Promise.all([startAlone(), startAlone()]);
  await Promise.all([kept, expired].map(leaveUntilSaved));
  const age = (guest, days) => editSaves("UPDATE saves SET used = used - ? WHERE id = ?", days * 864e5, guest.roomId);
  age(kept, LIMITS.saveDays - 0.1);
  age(expired, LIMITS.saveDays + 0.1);
  await server.restart();
  expect([await lookUp(kept), await lookUp(expired)]).toEqual([200, 404]);
});
