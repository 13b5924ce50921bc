import { describe, expect, it } from "vitest";
import { seconds } from "../../core/time.ts";
import { CONFETTI, FRIENDS, strengthOf, TOSS } from "../content/friends.ts";
import { MONSTERS } from "../content/monsters.ts";
import { quotaOf } from "../quotas.ts";
import { lost, scene } from "../testing/scene.ts";
import { Tile } from "../tiles.ts";
import { Status } from "../world.ts";

const LANE = `N${".".repeat(40)}H`;
const HAIRPIN = `
  N......#
  ######.#
  H......#`;
const FIELD = `
  N........H
  ..........
  ..........
  ..........
  ..........`;
const still = { still: true };

describe("posting friends", () => {
  it("keeps each player's quota apart, and frees a slot at once on recall", () => {
    const game = scene(HAIRPIN, { players: ["star", "moon"] });
    const place = (x, by) => game.send({ type: "place", kind: "santa", x, y: 1 }, by);
    const { id } = place(0);
    place(1);
    expect(place(2)).toEqual({ code: "over-quota" });
    expect(place(2, "moon")).toHaveProperty("id");
    game.send({ type: "recall", id });
    expect(place(3)).toHaveProperty("id");
  });

  it("lets only the owner move, recall or turn a friend", () => {
    const game = scene(FIELD, { players: ["star", "moon"] });
    const id = String(game.friend("nurikabe", 1, 1).id);
    for (const type of ["move", "recall", "turn"]) {
      expect(game.send({ type, id, x: 2, y: 2 }, "moon")).toEqual({ code: "not-yours" });
      expect(game.send({ type, id: "99", x: 2, y: 2 })).toEqual({ code: "not-found" });
    }
  });

  it("builds the wall under a sentry on floor, unless that would seal the route", () => {
    const game = scene(FIELD);
    game.friend("santa", 3, 3);
    expect([game.tile(3, 3), quotaOf(game.world, "star", "wall").used]).toEqual([Tile.wall, 1]);
    expect(scene(HAIRPIN).send({ type: "place", kind: "santa", x: 3, y: 0 })).toEqual({ code: "seals-route" });
  });

  it("has a friend placed or moved in a wave sleep for 2 s", () => {
    const game = scene(HAIRPIN);
    game.holdWave();
    game.monster("imp", 3, 0, still);
    const santa = game.friend("santa", 3, 1);
    const untilThrow = () => game.runUntil(() => santa.shotTick === game.world.tick && santa.wakeAt <= game.world.tick);
    expect(untilThrow()).toBeGreaterThanOrEqual(seconds(2));
    game.send({ type: "move", id: String(santa.id), x: 4, y: 1 });
    expect(untilThrow()).toBeGreaterThanOrEqual(seconds(2));
  });

  it("clears no stun or cooldown by a move, or by a recall and a new placing", () => {
    const game = scene(HAIRPIN);
    const rest = { stunnedUntil: 200, readyAt: 300 };
    const santa = Object.assign(game.friend("santa", 3, 1), rest);
    game.send({ type: "move", id: String(santa.id), x: 4, y: 1 });
    expect(santa).toMatchObject(rest);
    game.send({ type: "recall", id: String(santa.id) });
    expect(game.friend("santa", 2, 1)).toMatchObject(rest);
  });

  it("multiplies strength by 1, 1.5 and 2", () => {
    expect([1, 2, 3].map((level) => strengthOf("nurikabe", level) / FRIENDS.nurikabe.strength)).toEqual([1, 1.5, 2]);
  });
});

describe("Santa", () => {
  it("throws at the monster nearest the hearth by route, not by distance", () => {
    const game = scene(HAIRPIN);
    const nearAsTheCrowFlies = game.monster("imp", 2, 0, still);
    const nearByRoute = game.monster("imp", 5, 2, still);
    game.friend("santa", 3, 1);
    game.run(15);
    expect([lost(nearAsTheCrowFlies), lost(nearByRoute)]).toEqual([0, FRIENDS.santa.strength]);
  });

  it("throws presents that take time to fly, and meet a running Hare", () => {
    const game = scene(LANE);
    const santa = game.friend("santa", 10, 1);
    const hare = game.monster("hare", 5, 0);
    game.runUntil(() => santa.shotTick > 0);
    expect(game.runUntil(() => lost(hare) > 0, 30)).toBeGreaterThan(3);
  });

  it("misses a monster that is no longer where the present comes down", () => {
    const game = scene(FIELD);
    const santa = game.friend("santa", 4, 2);
    const imp = game.monster("imp", 2, 0);
    game.runUntil(() => santa.shotTick > 0);
    const { shots } = game.world;
    shots[0].x += 120;
    game.runUntil(() => shots.length === 0);
    expect(lost(imp)).toBe(0);
  });

  it.each([
    [2, 0],
    [3, strengthOf("santa", 3)],
  ])("at level %i bounces for %i on to a second monster", (level, damage) => {
    const game = scene(LANE);
    game.monster("imp", 11, 0, still);
    const second = game.monster("imp", 10, 0, still);
    game.friend("santa", 10, 1, { level });
    game.run(20);
    expect(lost(second)).toBe(damage);
  });
});

describe("Snowman", () => {
  it("hurts and slows what is close by, for as long as it is at work", () => {
    const crossing = (prepare) => {
      const game = scene(LANE);
      const imp = game.monster("imp", 5, 0);
      prepare(game);
      return { ticks: game.runUntil(() => game.where(imp).x >= 15), hurt: lost(imp) > 0 };
    };
    const ticksACell = seconds(1) / MONSTERS.imp.speed;
    const plain = Math.ceil(10 * ticksACell);
    expect(crossing(() => {})).toEqual({ ticks: plain, hurt: false });
    // Three cells at 65% of the speed.
    expect(crossing((game) => game.friend("snowman", 10, 1))).toEqual({
      ticks: Math.ceil((7 + 3 / 0.65) * ticksACell),
      hurt: true,
    });
    const recalled = (game) => {
      const { id } = game.friend("snowman", 10, 1);
      game.run(1);
      game.send({ type: "recall", id: String(id) });
    };
    expect(crossing(recalled)).toEqual({ ticks: plain - 1, hurt: false });
  });

  it.each([
    [1, 1],
    [3, strengthOf("snowman", 3)],
  ])("at level %i does %i to a Yeti, whose armour never takes a hit to nothing", (level, damage) => {
    const game = scene(LANE);
    const yeti = game.monster("yeti", 10, 0, still);
    game.friend("snowman", 10, 1, { level });
    game.run(10);
    expect(lost(yeti)).toBe(damage);
  });
});

describe("Cracker", () => {
  it("hits every monster whose circle its splash overlaps", () => {
    const game = scene(LANE);
    const imps = [12, 11, 10].map((x) => game.monster("imp", x, 0, still));
    game.friend("cracker", 11, 1);
    game.run(seconds(1));
    expect(imps.map(lost)).toEqual([FRIENDS.cracker.strength, FRIENDS.cracker.strength, 0]);
  });

  it("leaves burning confetti at level 3", () => {
    const game = scene(LANE);
    const imp = game.monster("imp", 11, 0, still);
    const cracker = game.friend("cracker", 11, 1, { level: 3 });
    game.runUntil(() => cracker.shotTick > 0);
    game.send({ type: "recall", id: String(cracker.id) });
    game.run(seconds(10));
    expect(lost(imp)).toBe(strengthOf("cracker", 3) + (CONFETTI.damage * CONFETTI.seconds) / CONFETTI.period);
  });
});

describe("Elf", () => {
  it("speeds up a neighbour, and a teammate's twice as much", () => {
    const damageWith = (by) => {
      const game = scene(LANE, { players: ["star", "moon"] });
      const imp = game.monster("imp", 10, 0, { still: true, health: 1e6 });
      game.friend("cracker", 10, 1);
      if (by) game.friend("elf", 11, 1, { by });
      game.run(seconds(200));
      return lost(imp);
    };
    const gain = FRIENDS.elf.strength / 100;
    expect(damageWith("star") / damageWith()).toBeCloseTo(1 + gain, 1);
    expect(damageWith("moon") / damageWith()).toBeCloseTo(1 + 2 * gain, 1);
  });

  it("wakes neighbours at once at level 3", () => {
    const game = scene(LANE);
    game.friend("elf", 11, 1, { level: 3 });
    game.holdWave();
    expect([game.friend("santa", 10, 1).wakeAt, game.friend("santa", 30, 1).wakeAt]).toEqual([0, seconds(2)]);
  });
});

describe("Reindeer", () => {
  it.each([
    [1, 0],
    [3, 1],
  ])("at level %i hits all in a corridor once, through armour, and %i round the corner", (level, beyond) => {
    const game = scene(HAIRPIN);
    const monsters = [
      game.monster("yeti", 3, 0, still),
      game.monster("imp", 4, 0, still),
      game.monster("imp", 6, 2, still),
    ];
    const reindeer = game.friend("reindeer", 1, 0, { level });
    game.run(seconds(FRIENDS.reindeer.period) - 5);
    expect(monsters.map((monster) => lost(monster) / strengthOf("reindeer", level))).toEqual([1, 1, beyond]);
    expect(game.where(reindeer)).toEqual({ x: 1, y: 0 });
  });
});

describe("Muncher", () => {
  it("goes to bite what comes near its post, and goes back after", () => {
    const game = scene(FIELD);
    const muncher = game.friend("muncher", 4, 4);
    game.monster("imp", 4, 2, { still: true, health: 30 });
    game.runUntil(() => game.world.monsters.length === 0, seconds(10));
    game.run(seconds(2));
    expect(game.where(muncher)).toEqual({ x: 4, y: 4 });
  });
});

describe("Nurikabe", () => {
  const trail = (game) => game.world.grid.filter((value) => (value & 15) === Tile.trail).length;
  const turn = (game, { id }) => game.send({ type: "turn", id: String(id) });

  it("leaves wall behind up to its length, free of the wall quota", () => {
    const game = scene(`${LANE}\n${".".repeat(42)}`);
    game.friend("nurikabe", 1, 1);
    game.run(seconds(20));
    expect([trail(game), quotaOf(game.world, "star", "wall").used]).toEqual([FRIENDS.nurikabe.strength, 0]);
  });

  it("turns clockwise at a click, and stops at its own trail", () => {
    const game = scene(FIELD);
    const spirit = game.friend("nurikabe", 2, 2);
    for (let laid = 1; laid <= 3; laid++) {
      game.runUntil(() => trail(game) === laid);
      turn(game, spirit);
    }
    game.run(seconds(5));
    expect([trail(game), game.where(spirit), spirit.rushing]).toEqual([3, { x: 2, y: 3 }, false]);
  });

  it("stops at a wall, and at a monster", () => {
    const game = scene(FIELD);
    game.wall(4, 2);
    game.monster("mole", 5, 4, { still: true, status: Status.digging });
    const spirits = [game.friend("nurikabe", 1, 2), game.friend("nurikabe", 1, 4)];
    game.run(seconds(9));
    expect(spirits.map((spirit) => game.where(spirit).x)).toEqual([3, 4]);
  });

  it("stops where one more cell would seal the route", () => {
    const game = scene("N...#...H\n.........\n.........\n....W....");
    game.edit("wall", [[4, 1]]);
    const spirit = game.friend("nurikabe", 2, 2);
    game.run(seconds(9));
    expect([trail(game), game.where(spirit).x]).toEqual([1, 3]);
  });

  it("has a trail that cannot be erased, and melts on a recall, which is only between waves", () => {
    const game = scene(FIELD);
    const recall = { type: "recall", id: String(game.friend("nurikabe", 1, 2).id) };
    game.run(seconds(9));
    expect(game.erase(2, 2)).toBe("bad-cell");
    game.world.stage = "wave";
    expect(game.send(recall)).toEqual({ code: "wave-running" });
    game.world.stage = "build";
    game.send(recall);
    expect(trail(game)).toBe(0);
  });

  it("holds sentries on its trail only at level 3, and they go home when it melts", () => {
    const game = scene(FIELD);
    const { id } = game.friend("nurikabe", 1, 2);
    game.run(seconds(9));
    const santa = { type: "place", kind: "santa", x: 2, y: 2 };
    expect(game.send(santa)).toEqual({ code: "bad-cell" });
    game.world.kits.star.levels.nurikabe = 3;
    expect(game.send(santa)).toHaveProperty("id");
    game.send({ type: "recall", id: String(id) });
    expect(game.world.friends).toEqual([]);
  });
});

describe("a toss", () => {
  it("lands a moment later on all whose circles it overlaps, once in its period", () => {
    const game = scene(LANE);
    const monsters = [
      game.monster("imp", 10, 0, still),
      game.monster("yeti", 11, 0, still),
      game.monster("imp", 12, 0, still),
    ];
    const toss = () => game.send({ type: "toss", x: 10.9, y: 0.5 });
    toss();
    expect(lost(monsters[0])).toBe(0);
    game.run(seconds(TOSS.period) - 1);
    expect(monsters.map(lost)).toEqual([TOSS.damage, TOSS.damage - MONSTERS.yeti.armour, 0]);
    expect(toss()).toEqual({ code: "too-fast" });
    game.run(1);
    expect(toss()).toEqual({});
  });
});
