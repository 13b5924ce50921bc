import { describe, expect, it } from "vitest";
import { seconds } from "../core/time.ts";
import { arenaOf } from "./arena.ts";
import { GHOSTS, MONSTERS } from "./content/monsters.ts";
import { hatch } from "./nest.ts";
import { planLeg } from "./planning.ts";
import { scene, shares } from "./testing/scene.ts";
import { NEVER } from "./walker.ts";
import { Status } from "./world.ts";

const LANE = `N${".".repeat(60)}H`;

describe("walking", () => {
  it.each(["imp", "hare", "yeti"])("takes a %s along at its speed, leg after leg", (kind) => {
    const game = scene(LANE);
    const monster = game.monster(kind, 1, 0);
    game.run(seconds(10));
    expect(game.where(monster).x).toBeCloseTo(1 + 10 * MONSTERS[kind].speed, 0);
  });

  it("costs the team a life a monster, five a boss, and one for eight Mites", () => {
    const game = scene("N......H");
    const cost = (kind, count) => {
      const before = game.world.lives;
      for (let index = 0; index < count; index++) game.monster(kind, 5, 0);
      game.run(60);
      return before - game.world.lives;
    };
    expect(game.world.lives).toBe(20);
    expect([cost("imp", 1), cost("krampus", 1), cost("mite", 8)]).toEqual([1, 5, 1]);
  });

  it("costs nothing in a sandbox", () => {
    const game = scene("N......H", { sandbox: true });
    game.monster("imp", 5, 0);
    game.run(60);
    expect([game.events[0].type, game.world.lives]).toEqual(["leak", 20]);
  });
});

describe("the nest", () => {
  const HOUSE = `
    ....H....
    .#######.
    .........
    ####.####
    ##NNNNN##`;

  it("holds a monster until it has counted its bobs, then sends it by the middle and out of the door", () => {
    const game = scene(HOUSE, { seed: 3 });
    hatch(arenaOf(game.world), "imp", 30, 0, seconds(2), 0);
    const [imp] = game.world.monsters;
    const counted = new Set([imp.bobs]);
    const waited = game.runUntil(() => counted.add(imp.bobs) && imp.status !== Status.waiting);
    expect([...counted]).toEqual([5, 4, 3, 2, 1, 0]);
    expect(waited).toBeGreaterThan(seconds(2));
    expect(game.track(imp, 60).join(" ")).toContain("4,4 4,3 4,2");
  });

  it("is left by way of its middle even from a cell by the door", () => {
    const visits = shares(30, (seed) => {
      const game = scene("NNN....H\nNNN.....\nNNN.....", { seed });
      hatch(arenaOf(game.world), "imp", 30, 0, 0, 0);
      return game.track(game.world.monsters[0], 90).includes("1,1");
    });
    expect(visits).toEqual({ true: 1 });
  });

  it("lets a monster take left or right alike where they are equally good", () => {
    const turns = shares(600, (seed) => {
      const game = scene(HOUSE, { seed });
      return game.track(game.monster("imp", 4, 3, { heading: "north" }), 25)[2];
    });
    expect(turns["3,2"]).toBeCloseTo(0.5, 1);
    expect(turns["5,2"]).toBeCloseTo(0.5, 1);
  });

  it("starts the red Ghost outside, and the other three inside", () => {
    const game = scene(HOUSE, { sandbox: true });
    game.send({ type: "summon", kind: "ghost", count: 4 });
    const starts = game.world.monsters.map((ghost) => [GHOSTS[ghost.variant].colour, game.where(ghost).y]);
    expect(Object.fromEntries(starts)).toEqual({ red: 3, pink: 4, cyan: 4, orange: 4 });
  });
});

describe("a Ghost", () => {
  const CROSSING = `
    ##.#####
    N......H
    ##.#####`;
  const straying = (game, x, y, variant, more = {}) =>
    game.monster("ghost", x, y, { variant, straysUntil: NEVER, ...more });

  it.each([
    [0, 0],
    [1, 0.1],
    [2, 0.25],
    [3, 0.5],
  ])("of colour %i strays at %f of junctions, to either side alike", (variant, odds) => {
    const ways = shares(1200, (seed) => {
      const game = scene(CROSSING, { seed });
      return game.track(straying(game, 1, 1, variant), 21)[2];
    });
    expect(Math.abs(1 - ways["3,1"] - odds)).toBeLessThan(0.035);
    expect(Math.abs((ways["2,0"] ?? 0) - (ways["2,2"] ?? 0))).toBeLessThan(0.05);
  });

  it.each([0, 1, 2, 3])("of colour %i chooses evenly on the arcade map", (variant) => {
    const ways = shares(900, (seed) => {
      const game = scene(CROSSING, { seed });
      game.world.arcade = true;
      return game.track(straying(game, 1, 1, variant), 21)[2];
    });
    for (const way of ["2,0", "3,1", "2,2"]) expect(ways[way]).toBeCloseTo(1 / 3, 1);
  });

  it("never turns back, except in a dead end", () => {
    const turnedAt = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const game = scene(
        `
        N#.#####
        ........
        .#.##.#.
        .......H`,
        { seed },
      );
      const cells = game.track(straying(game, 1, 1, 3), 600);
      for (let index = 2; index < cells.length; index++)
        if (cells[index] === cells[index - 2]) turnedAt.add(cells[index - 1]);
    }
    expect([...turnedAt]).toEqual(["2,0"]);
  });

  const LOOP = `
    N......H
    #.####.#
    #......#`;

  it("turns back when it stops straying", () => {
    const game = scene(LOOP);
    const ghost = straying(game, 6, 1, 0, { heading: "south", straysUntil: 5, still: true });
    planLeg(arenaOf(game.world), ghost);
    expect(game.track(ghost, 41)).toEqual(["6,1", "6,2", "5,2", "6,2", "6,1"]);
  });

  it("turns back when an edit changes its route", () => {
    const game = scene(LOOP);
    const ghost = straying(game, 2, 0, 0);
    game.wall(5, 0);
    expect(game.track(ghost, 41)).toEqual(["2,0", "3,0", "2,0", "1,0", "1,1"]);
  });

  it.each([
    [false, 20],
    [true, 45],
  ])("with arcade %s strays for %i s out of the nest", (arcade, duration) => {
    const game = scene(LANE);
    game.world.arcade = arcade;
    hatch(arenaOf(game.world), "ghost", 30, 0, 0, 3);
    const [ghost] = game.world.monsters;
    game.runUntil(() => ghost.status === Status.walking);
    expect(ghost.straysUntil - game.world.tick).toBe(seconds(duration));
  });
});
