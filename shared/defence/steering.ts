// Which way a monster goes from a cell.
import { type Heading, NO_CELL, reverse } from "../core/grid.ts";
import { below, chance, type Random } from "../core/random.ts";
import type { Arena } from "./arena.ts";
import { type Board, fieldToNest } from "./board.ts";
import { GHOSTS } from "./content/monsters.ts";
import { hasWay, preferred, type Ways, waysDown } from "./route.ts";
import { UNREACHABLE } from "./terrain.ts";
import { Tile } from "./tiles.ts";
import { type Monster, Status } from "./world.ts";

export const NO_WAY = -1;

/** `mayTurnBack` lets a straying Ghost take the way behind it, if that alone leads nearer. */
export function chooseWay(arena: Arena, monster: Monster, cell: number, heading: Heading, mayTurnBack: boolean) {
  const { board, world } = arena;
  if (monster.status === Status.eyes) return descend(arena, fieldToNest(board, monster.nest), cell, heading);
  if (monster.status === Status.frightened) return flee(arena, cell, heading);
  if (monster.straysUntil === 0 || board.grid[cell] === Tile.nest) return descend(arena, board.toHearth, cell, heading);
  if (board.toHearth[cell] === 0) return NO_WAY;
  const back = reverse(heading);
  if (mayTurnBack && waysDown(board, board.toHearth, cell) === 1 << back) return back;
  const onward = withoutTurningBack(openWays(board, cell), heading);
  if (world.arcade) return anyOf(world.random, onward);
  const best = anyOf(world.random, preferred(nearestHearth(board, cell, onward), heading));
  const others = onward & ~(1 << best);
  return others !== 0 && chance(world.random, GHOSTS[monster.variant].stray) ? anyOf(world.random, others) : best;
}

export function descend({ board, world }: Arena, field: Uint16Array, cell: number, heading: Heading): Heading {
  const ahead = board.links[cell * 4 + heading];
  if (ahead !== NO_CELL && field[ahead] === field[cell] - 1) return heading;
  return anyOf(world.random, preferred(waysDown(board, field, cell), heading));
}

function flee({ board, world }: Arena, cell: number, heading: Heading): Heading {
  const { toHearth } = board;
  const down = waysDown(board, toHearth, cell);
  const closed = toHearth[cell] === 1 ? down : 0;
  if (board.grid[cell] === Tile.nest) return anyOf(world.random, preferred(down & ~closed, heading));
  return anyOf(world.random, withoutTurningBack(openWays(board, cell) & ~closed, heading));
}

/** Ways onto cells that have a route. A wanderer enters a nest only where the route does. */
function openWays(board: Board, cell: number): Ways {
  const { toHearth } = board;
  let ways = 0;
  for (let heading = 0; heading < 4; heading++) {
    const next = board.links[cell * 4 + heading];
    if (next === NO_CELL || toHearth[next] === UNREACHABLE) continue;
    if (board.grid[next] !== Tile.nest || toHearth[next] < toHearth[cell]) ways |= 1 << heading;
  }
  return ways;
}

/** Leaves the way back only in a dead end. */
const withoutTurningBack = (ways: Ways, heading: Heading): Ways => ways & ~(1 << reverse(heading)) || ways;

function nearestHearth(board: Board, cell: number, ways: Ways): Ways {
  let nearest = 0;
  let least = UNREACHABLE;
  for (let heading = 0; heading < 4; heading++) {
    if (!hasWay(ways, heading)) continue;
    const steps = board.toHearth[board.links[cell * 4 + heading]];
    if (steps < least) nearest = 0;
    least = Math.min(least, steps);
    if (steps === least) nearest |= 1 << heading;
  }
  return nearest;
}

/** One of the ways, evenly at random, or `NO_WAY`. */
function anyOf(random: Random, ways: Ways): Heading {
  const count = (ways & 1) + ((ways >> 1) & 1) + ((ways >> 2) & 1) + (ways >> 3);
  let left = ways;
  for (let skip = count > 1 ? below(random, count) : 0; skip > 0; skip--) left &= left - 1;
  return 31 - Math.clz32(left & -left);
}
