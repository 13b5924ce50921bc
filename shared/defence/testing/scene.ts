// Small worlds drawn as text, for tests of the rules.
import { cellAt, HEADING_NAMES, pointOf } from "../../core/grid.ts";
import { CELL, createSpot, locate } from "../../core/legs.ts";
import { LIMITS } from "../../core/limits.ts";
import { DEFAULT_SETTINGS } from "../../core/settings.ts";
import { arenaOf } from "../arena.ts";
import { defence } from "../mode.ts";
import { addMonster } from "../nest.ts";
import { changeStatus } from "../planning.ts";
import { ownedBy, Tile } from "../tiles.ts";
import { NEVER } from "../walker.ts";
import { Status } from "../world.ts";

/** `picture` is a map, padded here with rock. A `W` in it is a wall of star's, and an `o` a pellet. */
export function scene(picture, { seed = 1, players = ["star"], ...settings } = {}) {
  const drawn = picture.trim().split(/\s+/);
  const width = Math.max(LIMITS.mapSideLeast, drawn[0].length);
  const rows = Array.from({ length: Math.max(LIMITS.mapSideLeast, drawn.length) }, (_, y) =>
    (drawn[y] ?? "").padEnd(width, "#"),
  );
  const mapText = rows.join("\n").replace(/[Wo]/g, ".");
  const world = defence.create({ ...DEFAULT_SETTINGS, mapText, ...settings }, seed);
  [...rows.join("")].forEach((symbol, cell) => {
    if ("Wo".includes(symbol)) world.grid[cell] = ownedBy(symbol === "W" ? Tile.wall : Tile.pellet, "star");
  });
  const events = [];
  const send = (command, by = "star") => defence.apply(world, by, command, events);
  for (const player of players) send({ type: "joined" }, player);

  const run = (ticks, eachTick?) => {
    for (let count = 0; count < ticks; count++) {
      defence.step(world, events);
      eachTick?.();
    }
  };
  const runUntil = (done, most = 20_000) => {
    const start = world.tick;
    for (let count = 0; !done(); count++) {
      if (count === most) throw new Error(`Still waiting after ${most} ticks`);
      run(1);
    }
    return world.tick - start;
  };
  const edit = (tile, cells, by?) => send({ type: "edit", tile, cells: cells.map(([x, y]) => ({ x, y })) }, by);

  return {
    world,
    events,
    send,
    run,
    runUntil,
    edit,
    /** The refusal's code, or undefined. */
    wall: (x, y, by?) => edit("wall", [[x, y]], by).refused[0]?.code,
    erase: (x, y, by?) => edit("floor", [[x, y]], by).refused[0]?.code,
    tile: (x, y) => world.grid[cellAt(world, x, y)] & 15,

    /** Places a friend, granting the slot for it. */
    friend(kind, x, y, { level = 1, by = "star", heading = undefined } = {}) {
      world.kits[by].owned[kind]++;
      world.kits[by].levels[kind] = level;
      const { id, code } = send({ type: "place", kind, x, y, heading }, by);
      if (code) throw new Error(code);
      return world.friends.find((friend) => String(friend.id) === id);
    },

    /** Puts a monster on a cell, walking or, with `still`, rooted there. */
    monster(kind, x, y, { health = 1000, heading = "east", still = false, ...fields } = {}) {
      const arena = arenaOf(world);
      const monster = addMonster(arena, kind, health, 0, cellAt(world, x, y));
      Object.assign(monster, { heading: HEADING_NAMES.indexOf(heading), status: Status.walking }, fields);
      if (!still) changeStatus(arena, monster, Status.walking);
      return monster;
    },

    /** In cells, where the middle of the first is 0. */
    where(walker) {
      const { x, y } = locate(arenaOf(world).board, walker, world.tick, createSpot());
      return { x: x / CELL - 0.5, y: y / CELL - 0.5 };
    },

    /** The cells, as "x,y", that a walker passes in so many ticks or until it is gone. */
    track(walker, ticks) {
      const cells = [];
      const note = () => {
        const { x, y } = pointOf(world, walker.cell);
        if (cells.at(-1) !== `${x},${y}`) cells.push(`${x},${y}`);
      };
      note();
      run(ticks, note);
      return cells;
    },

    /** Starts a wave that lasts, without the wave's own monsters. */
    holdWave() {
      world.stage = "wave";
      world.wave = 1;
      world.arrivals.push({ tick: NEVER, nest: 0, health: 1 });
    },
  };
}

/** How often each answer comes up over many seeds, as a share of 1. */
export function shares(seeds, trial) {
  const counts = {};
  for (let seed = 0; seed < seeds; seed++) {
    const answer = trial(seed);
    counts[answer] = (counts[answer] ?? 0) + 1;
  }
  return Object.fromEntries(Object.entries(counts).map(([answer, count]) => [answer, count / seeds]));
}

export const lost = (monster) => monster.fullHealth - monster.health;
