import { describe, expect, it } from "vitest";
import { boardOf } from "./arena.ts";
import { quotaOf, wallBudget } from "./quotas.ts";
import { routeLength, traceRoute } from "./route.ts";
import { scene } from "./testing/scene.ts";
import { ownerOf, Tile } from "./tiles.ts";
import { Status } from "./world.ts";

const TWO_GATES = `
  ....W....
  .........
  N...W...H
  .........
  ....W....`;
const OPEN = Array.from({ length: 14 }, (_, y) => (y === 0 ? `N${".".repeat(22)}H` : ".".repeat(24))).join("\n");
const row = (y, count) => Array.from({ length: count }, (_, x) => [x, y]);

describe("editing tiles", () => {
  it("refuses the wall that would leave a nest without a route, at no cost", () => {
    const game = scene(TWO_GATES);
    expect(game.wall(4, 1)).toBeUndefined();
    const before = structuredClone(game.world);
    expect(game.wall(4, 3)).toBe("seals-route");
    expect(game.world).toEqual(before);
  });

  it("takes a drag's cells in order, and names those refused", () => {
    const game = scene(TWO_GATES);
    // biome-ignore format: one cell each
    const { refused } = game.edit("wall", [[4, 3], [4, 1], [4, 2], [0, 2], [99, 0], [1, 0]]);
    expect(refused.map(({ code }) => code)).toEqual(["seals-route", "occupied", "bad-cell", "bad-cell"]);
    expect([game.tile(4, 3), game.tile(1, 0)]).toEqual([Tile.wall, Tile.wall]);
  });

  it("refuses a wall that would shut a monster in", () => {
    const game = scene(`
      N.......H
      .#.######
      ##.######
      ##.######`);
    game.monster("imp", 2, 3, { still: true });
    expect(game.wall(2, 1)).toBe("seals-route");
  });

  it("refuses a wall that would keep eyes from their own nest", () => {
    const game = scene(`
      N.....#..
      H#....#..
      ##....#..
      ##.H..#..`);
    const eyes = game.monster("imp", 4, 0, { still: true, status: Status.eyes });
    expect(game.wall(1, 0)).toBe("seals-route");
    eyes.status = Status.walking;
    expect(game.wall(1, 0)).toBeUndefined();
  });

  it("keeps the cell where a Mole will come up open, and its route", () => {
    const game = scene(`
      N.W...H
      #.W##.#
      #.W##.#
      #.....#`);
    const mole = game.monster("mole", 0, 0);
    game.runUntil(() => mole.status === Status.digging);
    expect(game.wall(3, 0)).toBe("occupied");
    expect(game.wall(4, 0)).toBe("seals-route");
  });

  it("refuses a wall on a cell that a monster or roamer is on or entering", () => {
    const game = scene(OPEN);
    game.monster("imp", 3, 0);
    game.friend("muncher", 10, 10);
    game.run(2);
    expect([game.wall(3, 0), game.wall(4, 0), game.wall(10, 10)]).toEqual(["occupied", "occupied", "occupied"]);
    expect(game.wall(5, 0)).toBeUndefined();
  });

  it("sends a monster round a wall built across its leg", () => {
    const game = scene(TWO_GATES);
    game.wall(3, 3);
    const imp = game.monster("imp", 1, 1);
    game.erase(3, 3);
    game.run(3);
    game.wall(4, 1);
    expect(game.track(imp, 200)).toContain("4,3");
  });

  it("adds walls during a wave, and removes none", () => {
    const game = scene(TWO_GATES);
    game.holdWave();
    expect(game.wall(1, 0)).toBeUndefined();
    expect(game.erase(1, 0)).toBe("wave-running");
  });

  it("lets anyone erase a wall between waves, and gives it and its sentry back to their owners", () => {
    const game = scene(OPEN, { players: ["star", "moon", "tree"] });
    game.wall(5, 5);
    game.send({ type: "place", kind: "santa", x: 5, y: 5 }, "tree");
    expect(game.erase(5, 5, "moon")).toBeUndefined();
    expect([quotaOf(game.world, "star", "wall").used, quotaOf(game.world, "tree", "santa").used]).toEqual([0, 0]);
    expect(game.events).toMatchObject([{ type: "erased", by: "moon", owner: "star", count: 1 }]);
  });

  it("can limit players to erasing their own", () => {
    const game = scene(TWO_GATES, { players: ["star", "moon"], ownWallsOnly: true });
    expect([game.erase(4, 0, "moon"), game.erase(4, 0)]).toEqual(["not-yours", undefined]);
  });
});

describe("the wall budget", () => {
  it("is 26 on 24×14, and grows with players and waves", () => {
    const game = scene(OPEN);
    expect(wallBudget(game.world)).toBe(26);
    game.send({ type: "joined" }, "moon");
    game.world.wave = 3;
    expect([wallBudget(game.world), quotaOf(game.world, "moon", "wall").limit]).toEqual([38, 19]);
  });

  it("leaves one player's share whole when another's is used up", () => {
    const game = scene(OPEN, { players: ["star", "moon"] });
    expect(game.edit("wall", row(3, 17)).refused).toEqual([{ x: 16, y: 3, code: "over-quota" }]);
    expect(game.edit("wall", row(5, 16), "moon").refused).toEqual([]);
  });

  it("removes nothing when a share shrinks, and adds nothing while the team is at its budget", () => {
    const game = scene(OPEN);
    game.edit("wall", [...row(3, 13), ...row(5, 13)]);
    game.send({ type: "joined" }, "moon");
    expect(quotaOf(game.world, "star", "wall")).toEqual({ used: 26, limit: 16 });
    expect(game.edit("wall", row(7, 7), "moon").refused).toEqual([{ x: 6, y: 7, code: "over-quota" }]);
  });

  it("keeps a freed seat's walls, as nobody's, and sends its friends home", () => {
    const game = scene(OPEN, { players: ["star", "moon"] });
    game.friend("santa", 0, 5, { by: "moon" });
    game.send({ type: "left" }, "moon");
    expect([game.tile(0, 5), ownerOf(game.world.grid[5 * 24]), game.world.friends]).toEqual([Tile.wall, undefined, []]);
  });

  it("is lifted in a sandbox", () => {
    const game = scene(OPEN, { sandbox: true });
    expect(game.edit("wall", [...row(3, 23), ...row(5, 23)]).refused).toEqual([]);
    expect(game.send({ type: "place", kind: "elf", x: 0, y: 3 })).toHaveProperty("id");
  });
});

describe("warps", () => {
  const WARPED = `
    N..1#....
    ....#1..H`;

  it("put a walker on the other end, once, with its heading kept", () => {
    const game = scene(WARPED);
    const imp = game.monster("imp", 1, 0);
    expect(game.track(imp, 60)).toEqual(["1,0", "2,0", "5,1", "6,1", "7,1", "8,1"]);
  });

  it("are part of the route, and cannot be walled off", () => {
    const game = scene(WARPED);
    expect(routeLength(boardOf(game.world))).toBe(6);
    expect(traceRoute(boardOf(game.world))).toHaveLength(6);
    expect([game.wall(6, 1), game.wall(5, 0)]).toEqual([undefined, "seals-route"]);
  });
});
