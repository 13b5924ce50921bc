import { describe, expect, it } from "vitest";
import { cellAt, EAST, NORTH, WEST } from "../core/grid.ts";
import { seconds } from "../core/time.ts";
import { arenaOf } from "./arena.ts";
import { FRIGHT } from "./content/friends.ts";
import { MONSTERS } from "./content/monsters.ts";
import { startFright } from "./fright.ts";
import { hatch } from "./nest.ts";
import { quotaOf } from "./quotas.ts";
import { lost, scene, shares } from "./testing/scene.ts";
import { Tile } from "./tiles.ts";
import { startWave } from "./waves.ts";
import { Status } from "./world.ts";

const LANE = `N${".".repeat(40)}H`;
const scare = (game, x, y) =>
  startFright(arenaOf(game.world), { owner: "star", cell: cellAt(game.world, x, y) }, game.events);

describe("a fright", () => {
  it("starts when a Muncher eats a pellet, anyone's, and not before a monster is near it", () => {
    const game = scene(LANE, { players: ["star", "moon"] });
    game.edit("pellet", [[20, 0]], "moon");
    game.friend("muncher", 26, 0);
    const imp = game.monster("imp", 1, 0);
    game.run(seconds(3));
    expect(game.tile(20, 0)).toBe(Tile.pellet);
    game.runUntil(() => imp.status === Status.frightened, 200);
    expect(game.tile(20, 0)).toBe(Tile.floor);
  });

  it("reaches five cells, spares bosses, and lasts 8 s", () => {
    const game = scene(LANE);
    const monsters = [game.monster("imp", 25, 0), game.monster("imp", 26, 0), game.monster("krampus", 20, 0)];
    scare(game, 20, 0);
    expect(monsters.map(({ status }) => status)).toEqual([Status.frightened, Status.walking, Status.walking]);
    expect(game.runUntil(() => monsters[0].status === Status.walking)).toBe(seconds(8));
  });

  it("turns a monster round on the spot, and slows it", () => {
    const game = scene(LANE);
    const imp = game.monster("imp", 20, 0);
    game.run(3);
    const { x } = game.where(imp);
    scare(game, 20, 0);
    expect([game.where(imp).x, imp.heading]).toEqual([x, WEST]);
    game.run(seconds(2));
    expect(game.where(imp).x).toBeCloseTo(x - (2 * MONSTERS.imp.speed * FRIGHT.speedPercent) / 100, 0);
  });

  it("does not turn one whose way back is shut", () => {
    // Going back would enter the warp, whose other end has been walled in.
    const game = scene(`
      N.......H
      #.#####.#
      #1#####1#`);
    const imp = game.monster("imp", 7, 2, { heading: "north" });
    expect(game.wall(1, 1)).toBeUndefined();
    scare(game, 7, 2);
    expect([imp.status, imp.heading]).toEqual([Status.frightened, NORTH]);
  });

  it("does not turn those in a nest, who come out afraid", () => {
    const game = scene("NNNNN..........H");
    const walking = game.monster("imp", 3, 0);
    hatch(arenaOf(game.world), "imp", 30, 0, seconds(1), 0);
    const waiting = game.world.monsters[1];
    game.run(2);
    scare(game, 4, 0);
    expect([walking.heading, walking.status, waiting.status]).toEqual([EAST, Status.frightened, Status.waiting]);
    game.run(seconds(2));
    expect(waiting.status).toBe(Status.frightened);
  });

  it("has monsters choose evenly at junctions", () => {
    const ways = shares(900, (seed) => {
      const game = scene("N##.####\n........\n###.###H", { seed });
      const imp = game.monster("imp", 4, 1);
      game.run(1);
      scare(game, 4, 1);
      return game.track(imp, 45)[3];
    });
    for (const way of ["3,0", "2,1", "3,2"]) expect(ways[way]).toBeCloseTo(1 / 3, 1);
  });

  it("turns them back only in a dead end, which the hearth is to them", () => {
    const game = scene("N###.###\n.###.###\n.###.###\n....H###");
    const imp = game.monster("imp", 4, 2, { heading: "south" });
    game.run(8);
    scare(game, 4, 2);
    expect(game.track(imp, seconds(3.9)).join(" ")).toBe("4,3 4,2 4,1 4,0 4,1 4,2 4,1 4,0");
    game.run(seconds(4));
    expect(game.world.lives).toBe(20);
    game.run(seconds(3));
    expect(game.world.lives).toBe(19);
  });
});

describe("a swallow", () => {
  it("takes half the full health, and the eyes go home through the maze, untouchable, to come out unafraid", () => {
    const game = scene(`
      N#........
      .#.######.
      ...######H`);
    const imp = game.monster("imp", 7, 0, { health: 100 });
    game.friend("muncher", 6, 0).readyAt = seconds(60);
    scare(game, 7, 0);
    game.runUntil(() => imp.status === Status.eyes, 100);
    game.friend("santa", 1, 1);
    game.send({ type: "toss", x: 3, y: 0.5 });
    expect(game.track(imp, seconds(1.8)).join(" ")).toContain("2,0 2,1 2,2 1,2 0,2 0,1 0,0");
    expect([imp.health, imp.status]).toEqual([50, Status.waiting]);
    game.runUntil(() => imp.status !== Status.waiting);
    expect([imp.status, game.world.frights.length]).toEqual([Status.walking, 1]);
  });

  it("defeats a monster below half health", () => {
    const game = scene(LANE);
    const imp = game.monster("imp", 20, 0, { health: 100 });
    imp.health = 50;
    game.friend("muncher", 19, 0).readyAt = seconds(60);
    scare(game, 20, 0);
    game.run(30);
    expect(game.events.map(({ type }) => type)).toEqual(["fright", "swallow", "defeat"]);
  });

  it.each([
    [1, 8],
    [3, 8 + 5 * FRIGHT.secondsPerSwallow],
  ])("comes five times a pellet, and at level %i the fright lasts %i s", (level, duration) => {
    const game = scene(LANE);
    const imps = Array.from({ length: 7 }, () => game.monster("imp", 20, 0));
    game.friend("muncher", 19, 0, { level }).readyAt = seconds(60);
    scare(game, 20, 0);
    expect(game.runUntil(() => game.world.frights.length === 0)).toBe(seconds(duration));
    expect(imps.filter((imp) => lost(imp) === 500)).toHaveLength(5);
  });
});

it("refills the pellet quota each wave, less those still lying", () => {
  const game = scene(`${LANE}\n${"#".repeat(41)}#\n..${"#".repeat(40)}`, { sandbox: true });
  game.edit("pellet", [[20, 0]]);
  game.edit("pellet", [[0, 2]]);
  game.friend("muncher", 21, 0);
  startWave(game.world);
  game.runUntil(() => game.world.frights.length > 0);
  expect(quotaOf(game.world, "star", "pellet").used).toBe(2);
  game.runUntil(() => game.world.stage === "build");
  expect(quotaOf(game.world, "star", "pellet").used).toBe(1);
});
