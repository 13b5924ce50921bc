import { describe, expect, it } from "vitest";
import { LIMITS } from "../core/limits.ts";
import { PLAYER_IDS } from "../core/players.ts";
import { TOP_LEVEL } from "./content/friends.ts";
import { MONSTER_KINDS, MONSTERS } from "./content/monsters.ts";
import { BUILD_SECONDS, WAVE_COUNT, WAVES } from "./content/waves.ts";
import { defence } from "./mode.ts";
import { givePresent } from "./presents.ts";
import { scene } from "./testing/scene.ts";
import { buildSeconds, nextWave, playOn, startWave, teamSize } from "./waves.ts";

const FIELD = `N......H\n${"........\n".repeat(6)}########`;
const sum = (values) => values.reduce((total, value) => total + value, 0);

describe("waves", () => {
  it("are twenty, with a boss every fifth and one new kind at a time", () => {
    const met = new Set();
    expect(WAVES).toHaveLength(20);
    WAVES.forEach(({ mix, boss }, index) => {
      expect(boss !== undefined).toBe(index % 5 === 4);
      const kinds = [...Object.keys(mix), ...(boss ? [boss] : [])];
      expect(kinds.filter((kind) => !met.has(kind)).length).toBeLessThan(2);
      for (const kind of kinds) met.add(kind);
    });
    expect(MONSTER_KINDS.filter((kind) => !met.has(kind))).toEqual(["snowball"]);
  });

  it("send what was on show, from the nests shown", () => {
    for (let wave = 0; wave < WAVE_COUNT; wave++) {
      const game = scene("N......H\n........\nN.......");
      game.world.wave = wave;
      const shown = nextWave(game.world).flatMap(({ kind, count, nest }) => new Array(count).fill(`${kind} ${nest}`));
      startWave(game.world);
      const { monsters, arrivals } = game.world;
      const sent = [...monsters, ...arrivals].map(({ kind = "ghost", nest }) => `${kind} ${nest}`);
      expect(sent.sort()).toEqual(shown.sort());
    }
  });

  it("count only the players who have placed a friend, and at least one", () => {
    const game = scene(FIELD, { players: ["star", "moon", "tree"] });
    expect(teamSize(game.world)).toBe(1);
    game.friend("santa", 0, 7);
    game.send({ type: "recall", id: String(game.friend("santa", 1, 7, { by: "moon" }).id) }, "moon");
    expect(teamSize(game.world)).toBe(2);
  });

  it("grow in number and in total health with the team", () => {
    const firstWave = (size) => {
      const players = PLAYER_IDS.slice(0, size);
      const game = scene(FIELD, { players });
      for (const [x, by] of players.entries()) game.friend("santa", x, 7, { by });
      startWave(game.world);
      return game.world.monsters.map(({ health }) => health);
    };
    expect(firstWave(8).length / firstWave(1).length).toBeGreaterThan(2.8);
    expect(sum(firstWave(8)) / sum(firstWave(1))).toBeGreaterThan(7.4);
  });

  it("end in a loss when the lives run out", () => {
    const game = scene(FIELD);
    while (!defence.result(game.world)) {
      startWave(game.world);
      game.runUntil(() => game.world.stage !== "wave");
    }
    expect(defence.result(game.world)).toEqual({ won: false, score: game.world.wave - 1 });
    expect(game.world.livesByWave.at(-1)).toBe(0);
    expect(game.send({ type: "toss", x: 1, y: 1 })).toEqual({ code: "wrong-phase" });
  });

  it("end in a win after the last, and can go on", () => {
    const game = scene(FIELD, { sandbox: true });
    game.world.wave = WAVE_COUNT - 1;
    expect(buildSeconds(game.world)).toBe(BUILD_SECONDS.normal.usual);
    startWave(game.world);
    game.runUntil(() => game.world.stage !== "wave");
    expect([defence.result(game.world), nextWave(game.world)]).toEqual([{ won: true, score: 20 }, []]);
    playOn(game.world);
    expect([defence.result(game.world), buildSeconds(game.world)]).toEqual([undefined, BUILD_SECONDS.normal.afterBoss]);
    expect(nextWave(game.world).length).toBeGreaterThan(0);
  });
});

describe("summoning", () => {
  it.each(Object.keys(MONSTERS))("makes exactly that many of %s at once", (kind) => {
    const game = scene(FIELD, { sandbox: true });
    game.send({ type: "summon", kind, count: 37 });
    expect(game.world.monsters.map((monster) => monster.kind)).toEqual(new Array(37).fill(kind));
  });

  it("is for a sandbox, up to the room's limit", () => {
    const summon = { type: "summon", kind: "imp", count: LIMITS.monstersPerRoom };
    expect(scene(FIELD).send(summon)).toEqual({ code: "wrong-phase" });
    const game = scene(FIELD, { sandbox: true });
    expect([game.send(summon), game.send({ ...summon, count: 1 })]).toEqual([{}, { code: "too-many" }]);
  });
});

describe("presents", () => {
  it("start a player with two Santas, a Muncher, a pellet and one present", () => {
    expect(scene(FIELD).world.kits.star).toMatchObject({ owned: { santa: 2, muncher: 1, pellet: 1 }, presents: 1 });
  });

  it("deal three usable cards, never the kind just taken, and a Nurikabe by wave 3", () => {
    for (let seed = 0; seed < 100; seed++) {
      const game = scene(FIELD, { seed });
      const kit = game.world.kits.star;
      const offered = [];
      for (let present = 0; present < 30; present++) {
        expect(new Set(kit.cards.map(({ item }) => item)).size).toBe(3);
        for (const { gives, item } of kit.cards) {
          expect(item).not.toBe(kit.lastCard?.item);
          if (gives === "level") expect([kit.owned[item] > 0, kit.levels[item] < TOP_LEVEL]).toEqual([true, true]);
        }
        offered.push(...kit.cards.map(({ item }) => item));
        game.send({ type: "pick", card: (seed + present) % 3 });
        givePresent(game.world);
      }
      expect(offered.slice(0, 9)).toContain("nurikabe");
    }
  });

  it("deal nothing that builds on a map with nowhere to build", () => {
    const game = scene("N______H");
    for (let present = 0; present < 40; present++) {
      for (const { item } of game.world.kits.star.cards) expect(["wall", "pellet", "nurikabe"]).not.toContain(item);
      game.send({ type: "pick", card: 0 });
      givePresent(game.world);
    }
  });

  it("wait unopened, and a late joiner gets as many, which can be picked for them", () => {
    const game = scene(FIELD);
    for (let wave = 0; wave < 4; wave++) givePresent(game.world);
    game.send({ type: "joined" }, "moon");
    const { star, moon } = game.world.kits;
    expect([star.presents, moon.presents]).toEqual([5, 5]);
    game.send({ type: "pick-for-me" }, "moon");
    expect([star.presents, moon.presents, moon.opened]).toEqual([5, 0, 5]);
    expect(game.send({ type: "pick", card: 0 }, "moon")).toEqual({ code: "not-found" });
  });
});
