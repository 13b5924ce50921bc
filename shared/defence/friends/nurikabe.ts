import { NO_CELL, neighbour, turnRight } from "../../core/grid.ts";
import { seconds } from "../../core/time.ts";
import type { Arena } from "../arena.ts";
import { touch } from "../changes.ts";
import { FRIENDS } from "../content/friends.ts";
import { Footing } from "../footing.ts";
import { ownedBy, Tile } from "../tiles.ts";
import { isStanding } from "../walker.ts";
import { changeTile } from "../walls.ts";
import type { Friend, World } from "../world.ts";
import { type Behaviour, strengthNow } from "./behaviour.ts";
import { setOff } from "./roaming.ts";

/** Ticks before it sets off from rest, in which its owner can turn it some more. */
export const WIND_UP = seconds(0.7);

export const nurikabe: Behaviour = (arena, friend) => {
  const { world, board } = arena;
  if (!friend.rushing || !isStanding(friend) || world.tick < friend.readyAt) return;
  const ahead = neighbour(world, friend.cell, friend.facing);
  if (!mayGlide(arena, friend, ahead)) {
    friend.rushing = false;
    touch(world, friend);
    return;
  }
  changeTile(world, board, friend.cell, ownedBy(Tile.trail, friend.owner));
  friend.marks.push(friend.cell);
  friend.post = ahead;
  setOff(arena, friend, [friend.facing], FRIENDS.nurikabe.speed);
};

function mayGlide({ world, board }: Arena, friend: Friend, ahead: number): boolean {
  if (friend.marks.length >= strengthNow(world, friend) || ahead === NO_CELL) return false;
  if (world.grid[ahead] !== Tile.floor || world.grid[friend.cell] !== Tile.floor) return false;
  const footing = new Footing(world, board, friend);
  return !footing.isTaken(ahead) && !footing.isTaken(friend.cell) && !footing.wouldSeal(friend.cell);
}

/** One that has stopped tries again in its new direction. */
export function turnNurikabe(world: World, friend: Friend): void {
  friend.facing = turnRight(friend.facing);
  if (isStanding(friend)) friend.readyAt = Math.max(friend.readyAt, world.tick + WIND_UP);
  friend.rushing = true;
  touch(world, friend);
}
