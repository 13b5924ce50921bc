// The standard loads, as sandbox matches that any client can set up and keep going with ordinary commands.
import { cellAt, type Point, pointOf } from "../shared/core/grid.ts";
import { LIMITS } from "../shared/core/limits.ts";
import { below, between, createRandom, oneOf } from "../shared/core/random.ts";
import type { DefenceCommand } from "../shared/defence/commands.ts";
import { FRIENDS, type FriendKind } from "../shared/defence/content/friends.ts";
import type { MonsterKind } from "../shared/defence/content/monsters.ts";
import { writeMap } from "../shared/defence/maps/reader.ts";
import { Tile } from "../shared/defence/tiles.ts";
import { Status } from "../shared/defence/world.ts";

export interface Load {
  name: string;
  monsters: number;
  friends: number;
  width: number;
  height: number;
  /** How many of the players post the friends. Monsters are as tough as that team, which sets the rate of defeats. */
  posters: number;
}

export const LOADS = {
  small: { name: "Small", monsters: 100, friends: 24, width: 32, height: 18, posters: 4 },
  large: { name: "Large", monsters: 1000, friends: 96, width: 80, height: 50, posters: 2 },
  huge: { name: "Huge", monsters: 5000, friends: 192, width: 80, height: 50, posters: 2 },
} satisfies Record<string, Load>;

export const PLAYERS = 4;

/** Of every 200 monsters. */
const MIX: Partial<Record<MonsterKind, number>> = {
  imp: 42,
  ghost: 26,
  hare: 30,
  mite: 58,
  yeti: 14,
  bomber: 14,
  mole: 12,
  "snowball-king": 1,
  krampus: 1,
  "yuki-onna": 1,
  "great-mole": 1,
};
// biome-ignore format: one round of the posts
const TEAM: FriendKind[] = [
  "santa", "cracker", "snowman", "santa", "muncher", "cracker", "santa", "reindeer", "elf", "santa", "cracker", "snowman",
];

export interface Layout {
  mapText: string;
  /** Walls first, then friends. `by` counts the players from 0. */
  setUp: { by: number; command: DefenceCommand }[];
  /** Floor next to each Muncher. */
  pelletCells: Point[];
}

/** One corridor that zigzags through bands of the map, with a turn about every five cells. */
function corridor({ width, height }: Load, seed: number): Point[] {
  const random = createRandom(seed);
  const bands = Math.max(1, Math.round(height / 10));
  const cells: Point[] = [{ x: 0, y: 0 }];
  const walkTo = (x: number, y: number) => {
    for (let at = cells[cells.length - 1]; at.x !== x || at.y !== y; cells.push(at)) {
      at = at.x === x ? { x, y: at.y + Math.sign(y - at.y) } : { x: at.x + Math.sign(x - at.x), y: at.y };
    }
  };
  const columns = Math.ceil(width / 2);
  for (let band = 0; band < bands; band++) {
    const top = Math.round((band * (height + 1)) / bands);
    const bottom = Math.round(((band + 1) * (height + 1)) / bands) - 2;
    for (let column = 0; column < columns; column++) {
      const x = 2 * (band % 2 === 0 ? column : columns - 1 - column);
      const inset = between(random, 0, 3) >> 1;
      walkTo(x, column === columns - 1 ? bottom : column % 2 === 0 ? bottom - inset : top + inset);
    }
  }
  return cells;
}

export function layOut(load: Load, seed: number): Layout {
  const random = createRandom(seed, 1);
  const route = corridor(load, seed);
  const grid = new Array<number>(load.width * load.height).fill(Tile.floor);
  const open = new Set(route.map(({ x, y }) => cellAt(load, x, y)));
  const along = [...open];
  // Nests all along the way spread the monsters over the maze. The last stretch has none, so that few get through.
  const nests = Math.min(LIMITS.nestsPerMap, Math.round(route.length / 50));
  for (let nest = 0; nest < nests; nest++) grid[along[Math.floor((nest * 0.85 * route.length) / nests)]] = Tile.nest;
  grid[along[along.length - 1]] = Tile.hearth;

  const setUp: Layout["setUp"] = [];
  const walls = [...grid.keys()].filter((cell) => !open.has(cell)).map((cell) => pointOf(load, cell));
  for (let first = 0; first < walls.length; first += LIMITS.cellsPerEdit) {
    const cells = walls.slice(first, first + LIMITS.cellsPerEdit);
    setUp.push({ by: setUp.length % PLAYERS, command: { type: "edit", tile: "wall", cells } });
  }

  const pelletCells: Point[] = [];
  const free = new Set([...grid.keys()].filter((cell) => grid[cell] === Tile.floor));
  for (let index = 0; index < load.friends; index++) {
    const kind = TEAM[index % TEAM.length];
    let step = Math.floor(((index + 0.5) * route.length) / load.friends) + below(random, 3) - 1;
    const fits = (cell: number) => free.has(cell) && open.has(cell) === (FRIENDS[kind].stands === "roamer");
    const near = () => [0, 1, -1].map((dx) => cellAt(load, route[step].x + dx, route[step].y)).find(fits);
    while (near() === undefined) step--;
    const cell = near() as number;
    free.delete(cell);
    setUp.push({ by: index % load.posters, command: { type: "place", kind, ...pointOf(load, cell) } });
    if (kind === "muncher") pelletCells.push(route[step - 1]);
  }
  return { mapText: writeMap({ ...load, grid }), setUp, pelletCells };
}

/** `upkeep` is called this often. */
export const UPKEEP_TICKS = 10;
const PELLET_TURNS = 30;

type Enemies = { forEach(visit: (enemy: { kind: MonsterKind; status: Status }) => void): void };

/** The host's commands that hold the walking monsters at the load's number and mix, with a pellet every 10 s. */
export function upkeep(load: Load, { pelletCells }: Layout, enemies: Enemies, turn: number): DefenceCommand[] {
  const counts = new Map<MonsterKind, number>();
  let total = 0;
  let waiting = 0;
  enemies.forEach(({ kind, status }) => {
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    total++;
    if (status === Status.waiting) waiting++;
  });
  const wanted = load.monsters + Math.min(waiting, load.monsters / 10);
  const shortages = Object.entries(MIX).map(([name, share]) => {
    const kind = name as MonsterKind;
    return { type: "summon" as const, kind, count: Math.round((wanted * share) / 200) - (counts.get(kind) ?? 0) };
  });
  const due = shortages.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
  // After the first filling, the scarcest kind makes up for all.
  const topUp = total < wanted && due.length > 0 ? [{ ...due[0], count: Math.ceil(wanted - total) }] : [];
  const commands: DefenceCommand[] = total === 0 ? due : topUp;
  if (turn % PELLET_TURNS === PELLET_TURNS - 1 && pelletCells.length > 0) {
    commands.push({ type: "edit", tile: "pellet", cells: [oneOf(createRandom(turn), pelletCells)] });
  }
  return commands;
}

/** Where a player's restless cursor is after so many seconds. */
export function cursorAt({ width, height }: Load, player: number, time: number): Point {
  return {
    x: width * (0.5 + 0.4 * Math.sin(time * 0.7 + player * 2)),
    y: height * (0.5 + 0.4 * Math.cos(time * 0.9 + player)),
  };
}
