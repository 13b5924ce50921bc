import { Client } from "@colyseus/sdk";
import { expect, test } from "vitest";
import { CloseCode } from "../../shared/match/protocol.ts";
import { roomOf, useServer } from "./testing/fixture.ts";
import { gatherTeam, joinMatch, settleIn, until } from "./testing/guests.ts";
import { SAMPLES } from "./testing/samples.ts";

const server = useServer();

async function pausedTeam(settings = {}) {
  const team = await gatherTeam(server, 2, { sandbox: true, ...settings });
  await team[0].ask("start");
  await team[0].ask("speed", { speed: 0 });
  return team;
}

/** Tries every message but the two that are a spectator's own, as if from the host. */
async function expectPowerless(outsider, host) {
  expect(outsider.me.role).toBe("spectator");
  expect(outsider.me).not.toHaveProperty("invite");
  const picture = async () => {
    await host.catchUp();
    const { match, keys } = roomOf(host).live;
    return JSON.stringify([{ ...match, beat: 0 }, keys, host.state.players, host.events]);
  };
  const before = await picture();
  const { rename, leave, ...others } = SAMPLES;
  for (const [type, payload] of Object.entries(others)) {
    const forged = { ...payload, by: "star", player: "star", seat: host.me.seat };
    outsider.room.send(type, forged);
    expect(await outsider.ask(type, forged), type).toEqual({ code: "spectator" });
  }
  for (const type of ["sit", "connect", "joined"]) await expect(outsider.ask(type, { name: "Zed" })).rejects.toThrow();
  expect(await picture()).toBe(before);
}

test.each(["defence", "sleigh", "paint"])("a spectator of %s gains nothing by any message", async (mode) => {
  const [ada] = await pausedTeam({ mode });
  await expectPowerless(await joinMatch(server, ada.roomId), ada);
});

test("nothing that a spectator can learn is a way into a seat", async () => {
  const [ada] = await pausedTeam();
  const cy = await joinMatch(server, ada.roomId);
  const savedHash = roomOf(ada).live.keys.seats.star;
  for (const known of [ada.roomId, ada.room.sessionId, "star", cy.me.spectator, savedHash, "", null]) {
    const tried = await joinMatch(server, ada.roomId, { invite: known, seat: known, role: "player", player: "star" });
    expect(tried.me.role).toBe("spectator");
  }
  await cy.drop();
  const back = await settleIn(await new Client(server.url).reconnect(cy.room.reconnectionToken));
  expect(back.me.role).toBe("spectator");
});

test("a new invite voids the old one, reaches every player, and keeps their seats", async () => {
  const [ada, bo] = await pausedTeam();
  const old = ada.me.invite;
  expect(await bo.ask("new-invite")).toEqual({ code: "not-host" });
  await ada.ask("new-invite");
  await until(() => bo.me.invite !== old);
  const late = await joinMatch(server, ada.roomId, { invite: old });
  expect(late.me.reason).toBe("old-invite");
  await expectPowerless(late, ada);
  expect((await joinMatch(server, ada.roomId, { invite: bo.me.invite })).me.role).toBe("player");
  expect((await joinMatch(server, ada.roomId, { seat: bo.me.seat })).me.player).toBe("moon");
});

test.each(["connected", "cut off"])("a player removed while %s has no way back to a seat", async (when) => {
  const [ada, bo] = await pausedTeam();
  const { seat, invite } = bo.me;
  expect(await bo.ask("remove", { key: "star" })).toEqual({ code: "not-host" });
  if (when === "cut off") {
    await bo.drop();
    await until(() => !ada.state.players.get("moon").connected);
  }
  expect(await ada.ask("remove", { key: "moon" })).toEqual({});
  if (when === "connected") expect(await bo.closed).toBe(CloseCode.removed);

  await expect(new Client(server.url).reconnect(bo.room.reconnectionToken)).rejects.toThrow();
  await expect(joinMatch(server, ada.roomId, { seat })).rejects.toThrow(/^removed: /);
  await expect(joinMatch(server, ada.roomId, { seat, invite })).rejects.toThrow(/^removed: /);
  await expectPowerless(await joinMatch(server, ada.roomId, { invite }), ada);
  expect((await joinMatch(server, ada.roomId, { seat, invite: ada.me.invite })).me.role).toBe("player");
});

test("removing a spectator or a bot leaves the invite as it is", async () => {
  const [ada] = await pausedTeam();
  const { invite } = ada.me;
  const cy = await joinMatch(server, ada.roomId);
  const { id } = await ada.ask("add-bot");
  await ada.ask("remove", { key: id });
  await ada.ask("remove", { key: cy.me.spectator });
  expect(await cy.closed).toBe(CloseCode.removed);
  expect([ada.state.players.size, ada.state.spectators.size, ada.me.invite]).toEqual([2, 0, invite]);
  expect(await ada.ask("remove", { key: "constructor" })).toEqual({ code: "not-found" });
  expect(await ada.ask("remove", { key: "star" })).toEqual({ code: "invalid" });
});
