import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pointOf } from "../core/grid.ts";
import { seconds } from "../core/time.ts";
import { boardOf } from "../defence/arena.ts";
import { STARTING_KIT } from "../defence/content/kit.ts";
import { LIVES } from "../defence/content/waves.ts";
import { readMap } from "../defence/maps/reader.ts";
import { quotaOf } from "../defence/quotas.ts";
import { routeLength } from "../defence/route.ts";
import { isSolid, ownerOf, Tile, tileOf } from "../defence/tiles.ts";
import { advanceMatch, applyToMatch } from "../match/match.ts";
import { sitDown } from "../match/testing/table.ts";
import { createCrew } from "./crew.ts";

/** A started match in which star is a person, and the next seats are bots. */
function withBots(count, settings = {}) {
  const table = sitDown(1, { mapText: "", sandbox: false, difficulty: "easy", bonusRound: false, ...settings });
  const { match, send } = table;
  for (let bot = 0; bot < count; bot++) send("star", "add-bot");
  send("star", "start");
  const cursors = {};
  const sent = [];
  let crew = createCrew(1);
  const relay = (by, message) => {
    if (message.type === "cursor") {
      cursors[by] = [...(cursors[by] ?? []).slice(-1), message];
      return {};
    }
    const outcome = applyToMatch(match, by, message, []);
    sent.push({ by, beat: match.beat, phase: match.phase, cursor: cursors[by], outcome, ...message });
    return outcome;
  };
  function run(time, goesOn = () => true) {
    for (let beat = 0; beat < seconds(time) && goesOn(); beat++) {
      crew.act(match, relay);
      advanceMatch(match, []);
    }
  }
  function playWaves(waves) {
    for (let wave = 0; wave < waves; wave++) {
      run(20);
      send("star", "ready", { ready: true });
      run(1);
      run(300, () => match.phase === "wave");
    }
  }
  const forget = () => {
    crew = createCrew(2);
  };
  return { match, world: match.game.world, send, sent, run, playWaves, forget };
}

const wallsOf = ({ grid }, player) =>
  [...grid.keys()].filter((cell) => tileOf(grid[cell]) === Tile.wall && ownerOf(grid[cell]) === player);
const column = (x, from, to) => Array.from({ length: to - from + 1 }, (_, step) => ({ x, y: from + step }));
const field = (side, ground) =>
  Array.from({ length: side }, (_, y) => (y === side / 2 ? `N${ground.repeat(side - 2)}H` : ground.repeat(side))).join(
    "\n",
  );

describe("beside a person, over six waves", () => {
  const { world, send, sent, playWaves } = withBots(3);
  send("star", "edit", { tile: "wall", cells: column(8, 0, 6) });
  const personsWalls = wallsOf(world, "star");
  playWaves(6);

  test("bots pick, build, post, shift, toss and drop pellets, and hold the hearth", () => {
    const deeds = new Set(sent.map(({ type, tile, phase }) => `${tile ?? type} in ${phase}`));
    for (const deed of [
      "pick in build",
      "wall in build",
      "place in build",
      "move in wave",
      "toss in wave",
      "pellet in wave",
    ]) {
      expect(deeds).toContain(deed);
    }
    expect([world.wave, world.stage]).toEqual([6, "build"]);
  });

  test("they erase nothing", () => {
    expect(personsWalls).toHaveLength(7);
    expect(wallsOf(world, "star")).toEqual(personsWalls);
    expect(sent.filter(({ tile }) => tile === "floor")).toEqual([]);
  });

  test("they act only where the cursor is, and it travels there", () => {
    for (const { cursor, tile, cells, x = cells?.[0].x, y = cells?.[0].y } of sent) {
      const [before, at] = cursor;
      // It slows to a stop for a click, where a drag sweeps on over rocks and standing walls.
      if (tile !== "wall") expect(Math.hypot(at.x - before.x, at.y - before.y)).toBeLessThan(1);
      if (x !== undefined) expect([at.x, at.y].map(Math.floor)).toEqual([x, y].map(Math.floor));
    }
  });

  test("each clicks at most three times a second, and drags at most ten walls", () => {
    const last = {};
    for (const { by, beat, tile } of sent) {
      expect(beat - (last[by] ?? -30)).toBeGreaterThanOrEqual(seconds(tile === "wall" ? 1 / 10 : 1 / 3));
      last[by] = beat;
    }
  });

  test("few of their commands are refused", () => {
    const refused = sent.filter(({ outcome }) => outcome.code || outcome.refused?.length);
    expect(refused.length / sent.length).toBeLessThan(0.1);
  });
});

test("bots make the route half as long again, with walls that stand in runs", () => {
  const { world, run } = withBots(2);
  const bare = routeLength(boardOf(world));
  run(20);
  expect(routeLength(boardOf(world))).toBeGreaterThanOrEqual(1.5 * bare);
  const walls = [...wallsOf(world, "moon"), ...wallsOf(world, "tree")];
  const joined = (cell) => [1, -1, world.width, -world.width].some((step) => isSolid(world.grid[cell + step]));
  expect(walls.filter(joined).length / walls.length).toBeGreaterThan(0.9);
});

test("a wave starts as soon as the person is ready, and the bot catches up in it", () => {
  const { match, world, send, run } = withBots(1);
  send("star", "ready", { ready: true });
  run(1 / 30);
  expect(match.phase).toBe("wave");
  run(120, () => match.phase === "wave");
  expect(world.lives).toBeGreaterThan(LIVES / 2);
  expect(quotaOf(world, "moon", "santa").used).toBeGreaterThanOrEqual(STARTING_KIT.santa);
});

test("a bot does not build again where a person erased its wall", () => {
  const { world, send, run } = withBots(1);
  run(20);
  const erased = wallsOf(world, "moon");
  send("star", "edit", { tile: "floor", cells: erased.map((cell) => pointOf(world, cell)) });
  run(20);
  expect(wallsOf(world, "moon").length).toBeGreaterThan(0);
  expect(erased.filter((cell) => isSolid(world.grid[cell]))).toEqual([]);
});

test("a bot builds round a person's roamer that turns up in its way", () => {
  const planned = withBots(1);
  planned.run(20);
  const [last] = planned.sent.findLast(({ tile }) => tile === "wall").cells;
  const { send, sent, run } = withBots(1);
  run(1.5);
  expect(send("star", "place", { kind: "muncher", ...last })).toHaveProperty("id");
  run(30);
  expect(sent.filter(({ outcome }) => outcome.refused?.length).length).toBeLessThanOrEqual(1);
});

test("bots with no memory, as after a restart, take up a wave in progress", () => {
  const { match, send, sent, run, playWaves, forget } = withBots(2);
  playWaves(2);
  send("star", "ready", { ready: true });
  run(3);
  forget();
  sent.length = 0;
  run(300, () => match.phase === "wave");
  expect(new Set(sent.map(({ by }) => by))).toEqual(new Set(["moon", "tree"]));
});

test("a bot stops when a person takes its seat, and the other builds on", () => {
  const { world, send, sent, run } = withBots(2);
  run(2);
  send("tree", "sit", { name: "Aiko" });
  sent.length = 0;
  run(20);
  expect(new Set(sent.map(({ by }) => by))).toEqual(new Set(["moon"]));
  expect(quotaOf(world, "moon", "muncher").used).toBeGreaterThan(0);
});

test("in a sandbox a bot keeps to the usual quotas", () => {
  const { world, run } = withBots(1, { sandbox: true });
  run(30);
  expect(world.friends).toHaveLength(STARTING_KIT.santa + STARTING_KIT.muncher);
  expect(wallsOf(world, "moon").length).toBeLessThan(30);
});

test("on the largest map, seven bots lengthen the route", () => {
  const { world, run } = withBots(7, { mapText: field(128, ".") });
  run(10);
  expect(routeLength(boardOf(world))).toBeGreaterThan(200);
});

test("on a map with nowhere to build, a bot posts its Muncher and tosses", () => {
  const { sent, playWaves } = withBots(1, { mapText: field(12, "_") });
  playWaves(1);
  expect(sent.find(({ kind }) => kind === "muncher").outcome).toHaveProperty("id");
  expect(sent.some(({ type }) => type === "toss")).toBe(true);
});

test("on any map, whatever a person builds and erases, bots play on and the person's walls stand", () => {
  const ground = fc.array(fc.constantFrom(..."........._#"), { minLength: 94, maxLength: 94 });
  const maps = ground
    .chain((tiles) => fc.shuffledSubarray([...tiles, ..."NNHH11"], { minLength: 100 }))
    .map((tiles) => tiles.join("").replace(/.{10}/g, "$&\n"))
    .filter((text) => "map" in readMap(text));
  const edit = fc.record({ tile: fc.constantFrom("wall", "floor", "pellet"), x: fc.nat(9), y: fc.nat(9) });
  const property = fc.property(maps, fc.array(edit, { minLength: 16, maxLength: 16 }), (mapText, edits) => {
    const { world, send, sent, run } = withBots(3, { mapText });
    for (const [index, { tile, x, y }] of edits.entries()) {
      send("star", "edit", { tile, cells: column(x, y, y + 2) });
      if (index % 4 === 3) send("star", "ready", { ready: true });
      const standing = wallsOf(world, "star");
      run(4);
      expect(wallsOf(world, "star")).toEqual(standing);
    }
    expect(sent.some(({ type }) => type === "place")).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});

test.each([
  ["sleigh", "keys"],
  ["paint", "steer"],
])("bots play %s too", (mode, type) => {
  const { sent, run } = withBots(2, { mode });
  run(10);
  expect(new Set(sent.map((command) => `${command.by} ${command.type}`))).toEqual(
    new Set([`moon ${type}`, `tree ${type}`]),
  );
});
