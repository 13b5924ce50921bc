import { circlesHit } from "../../core/circles.ts";
import { CELL, createSpot, locate } from "../../core/legs.ts";
import { seconds } from "../../core/time.ts";
import type { Arena } from "../arena.ts";
import { touch } from "../changes.ts";
import { indexOfId, middleX, middleY, squareApart } from "../walker.ts";
import type { Friend, Monster, Omen, World } from "../world.ts";

/** What a kind of monster does besides walking. */
export interface Trick {
  /** Called at each cell that the monster reaches unafraid, once its `trickAt` has come. */
  consider(arena: Arena, monster: Monster): void;
  /** Its omen's time has come. */
  land?(arena: Arena, omen: Omen): void;
  /** The monster was defeated, or reached the hearth. */
  end?(arena: Arena, monster: Monster, defeated: boolean): void;
  /** Its omen is already in the air. */
  outlivesMonster?: boolean;
}

export function announce(world: World, kind: Omen["kind"], monster: Monster, cell: number, until: number): void {
  const { tick } = world;
  world.omens.push({ id: world.nextId++, kind, monster: monster.id, from: monster.cell, cell, tick, until });
}

export function cancelOmens(world: World, { id }: Monster): void {
  if (world.omens.some(({ monster }) => monster === id)) {
    world.omens = world.omens.filter(({ monster }) => monster !== id);
  }
}

/** An omen is cancelled when its monster goes, unless it outlives it. */
export const authorOf = ({ monsters }: World, omen: Omen): Monster => monsters[indexOfId(monsters, omen.monster)];

/** Ticks after a stun in which nothing aims at a friend, so that none is kept down for good. */
const RESPITE = seconds(2);

/** The nearest friend within `range` cells that is at work, and that no other trick is aimed at. */
export function nearestVictim(world: World, monster: Monster, range: number, suits?: (friend: Friend) => boolean) {
  let victim: Friend | undefined;
  let least = range * range + 0.001;
  const rowsAway = (range + 1) * world.width;
  for (const friend of world.friends) {
    if (Math.abs(friend.cell - monster.cell) > rowsAway) continue;
    const apart = squareApart(world, friend.cell, monster.cell);
    if (apart >= least || friend.bagged !== 0 || suits?.(friend) === false) continue;
    if (friend.stunnedUntil > 0 && world.tick < friend.stunnedUntil + RESPITE) continue;
    if (world.omens.some(({ cell }) => cell === friend.cell)) continue;
    victim = friend;
    least = apart;
  }
  return victim;
}

const FRIEND_RADIUS = 0.4 * CELL;

/** Stuns each friend whose circle overlaps one of `radius` cells where the omen lands. */
export function stunFriends({ world, board }: Arena, omen: Omen, radius: number, duration: number): void {
  const x = middleX(world, omen.cell);
  const y = middleY(world, omen.cell);
  const spot = createSpot();
  for (const friend of world.friends) {
    if (friend.bagged !== 0) continue;
    locate(board, friend, world.tick, spot);
    if (!circlesHit(spot.x - x, spot.y - y, radius * CELL, FRIEND_RADIUS)) continue;
    friend.stunnedUntil = Math.max(friend.stunnedUntil, world.tick + seconds(duration));
    friend.frozen = omen.kind === "frost";
    touch(world, friend);
  }
}
