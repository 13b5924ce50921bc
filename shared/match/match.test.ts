import fc from "fast-check";
import { expect, test } from "vitest";
import { PLAYER_IDS } from "../core/players.ts";
import { advanceMatch, applyToMatch } from "./match.ts";
import { isPersonPresent } from "./seats.ts";
import { sitDown, startPlaying } from "./testing/table.ts";

function lose(table) {
  while (table.match.phase !== "over") table.playWave();
}

test("the lobby shows the chosen map, stands still, and takes no game command", () => {
  const { match, send, wait } = sitDown(1);
  expect(match.game.world.width).toBe(8);
  send("star", "configure", { settings: { map: "meadow" } });
  expect([match.game.world.width, match.settings.mapText]).toEqual([24, ""]);
  wait(1);
  expect(match.game.world.tick).toBe(0);
  expect(send("star", "place", { kind: "santa", x: 5, y: 5 })).toEqual({ code: "wrong-phase" });
  send("star", "configure", { settings: { mode: "paint" } });
  expect(Object.keys(match.game.world.painters)).toEqual(["star"]);
});

test("in play, only the settings that leave the game as it is may change", () => {
  const { match, send } = startPlaying(2);
  const settings = { listed: true, difficulty: "hard" };
  expect(send("star", "configure", { settings })).toEqual({ code: "wrong-phase" });
  expect(match.settings.listed).toBe(false);
  send("star", "edit", { tile: "wall", cells: [{ x: 3, y: 3 }] });
  expect(send("star", "configure", { settings: { ownWallsOnly: true } })).toEqual({});
  const { refused } = send("moon", "edit", { tile: "floor", cells: [{ x: 3, y: 3 }] });
  expect(refused).toEqual([{ x: 3, y: 3, code: "not-yours" }]);
});

test.each([
  { type: "start" },
  { type: "speed", speed: 0 },
  { type: "configure", settings: {} },
  { type: "add-bot" },
  { type: "remove", key: "star" },
  { type: "skip-bonus" },
  { type: "endless" },
  { type: "lobby" },
  { type: "summon", kind: "imp", count: 1 },
])("$type is the host's alone", ({ type, ...payload }) => {
  expect(startPlaying(2).send("moon", type, payload)).toEqual({ code: "not-host" });
});

test("speed is steps a beat, building goes on in a pause, and side games stay at 1×", () => {
  const { match, send, wait } = startPlaying(1);
  send("star", "speed", { speed: 3 });
  wait(1);
  send("star", "speed", { speed: 0 });
  wait(1);
  expect(match.game.world.tick).toBe(90);
  expect(send("star", "place", { kind: "santa", x: 3, y: 3 })).toHaveProperty("id");

  const sleigh = startPlaying(1, { mode: "sleigh" });
  sleigh.send("star", "speed", { speed: 3 });
  sleigh.wait(1);
  expect(sleigh.match.game.world.tick).toBe(30);
});

test.each(["defence", "sleigh", "paint"])("starting %s during play does nothing", (mode) => {
  const { match, send, wait } = startPlaying(1, { mode });
  wait(1);
  const before = structuredClone(match);
  expect(send("star", "start")).toEqual({ code: "wrong-phase" });
  expect(match).toEqual(before);
});

test("the team shares 20 lives, and playing again keeps the players but not the seed", () => {
  const table = startPlaying(2, { sandbox: false });
  const { match, send } = table;
  expect(match.game.world).toMatchObject({ lives: 20, seed: 7 });
  lose(table);
  expect(send("star", "toss", { x: 1, y: 1 })).toEqual({ code: "wrong-phase" });
  expect(send("star", "endless")).toEqual({ code: "wrong-phase" });

  expect(send("star", "start")).toEqual({});
  expect(match.phase).toBe("build");
  expect(match.game.world).toMatchObject({ lives: 20, wave: 0, tick: 0 });
  expect(match.game.world.seed).not.toBe(7);
  expect(Object.keys(match.game.world.kits)).toEqual(["star", "moon"]);
  lose(table);
  send("star", "lobby");
  expect([match.phase, match.game.world.lives]).toEqual(["lobby", 20]);
});

test("twenty waves win, and endless play goes on from there", () => {
  const { match, send, playWave } = startPlaying(1, { bonusRound: false });
  for (let wave = 1; wave <= 20; wave++) playWave();
  expect([match.phase, match.game.world.stage]).toEqual(["over", "won"]);
  expect(send("star", "endless")).toEqual({});
  playWave();
  expect([match.phase, match.game.world.wave]).toEqual(["build", 21]);
});

const small = fc.integer({ min: 0, max: 7 });
const anyCommand = fc.oneof(
  fc.record({ type: fc.constantFrom("start", "lobby", "endless", "add-bot", "leave", "connect", "pick-for-me") }),
  fc.constant({ type: "sit", name: "Bo" }),
  fc.record({ type: fc.constant("disconnect"), onPurpose: fc.boolean() }),
  fc.record({ type: fc.constant("ready"), ready: fc.constant(true) }),
  fc.record({ type: fc.constant("speed"), speed: fc.nat(3) }),
  fc.record({ type: fc.constant("remove"), key: fc.constantFrom(...PLAYER_IDS) }),
  fc.record({ type: fc.constant("place"), kind: fc.constantFrom("santa", "muncher"), x: small, y: small }),
  fc.record({ type: fc.constant("steer"), tick: fc.nat(500) }),
  fc.constantFrom("defence", "sleigh", "paint").map((mode) => ({ type: "configure", settings: { mode } })),
);

test("under any commands, a refusal changes nothing, someone present can host, and a JSON copy keeps step", () => {
  const turn = fc.tuple(fc.constantFrom(...PLAYER_IDS.slice(0, 3)), anyCommand, fc.constantFrom(0, 0, 1, 200));
  const property = fc.property(fc.array(turn, { minLength: 30, maxLength: 60 }), (turns) => {
    const { match } = sitDown(3, { sandbox: false });
    for (const [by, command, beats] of turns) {
      const before = JSON.stringify(match);
      const copy = JSON.parse(before);
      if ("code" in applyToMatch(match, by, command, [])) expect(JSON.stringify(match)).toBe(before);
      else applyToMatch(copy, by, command, []);
      for (let beat = 0; beat < beats; beat++) for (const each of [match, copy]) advanceMatch(each, []);
      expect(JSON.stringify(copy)).toBe(JSON.stringify(match));

      const isHosted = isPersonPresent(match.seats[match.host]) || match.hostGrace > 0;
      expect(isHosted || !Object.values(match.seats).some(isPersonPresent)).toBe(true);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
