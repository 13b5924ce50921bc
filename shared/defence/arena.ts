import { type Board, createBoard } from "./board.ts";
import { paintChill } from "./chill.ts";
import { Crowd } from "./crowd.ts";
import type { World } from "./world.ts";

/** A world with the indexes that make stepping it cheap. All of them follow from the world, so none is saved. */
export interface Arena {
  world: World;
  board: Board;
  crowd: Crowd;
  /** For each cell, see `paintChill`. */
  chill: Uint8Array;
  /** Some monster has left the board in this tick. */
  anyGone: boolean;
}

// A cache only: losing an entry changes nothing, and no world can see another's.
const arenas = new WeakMap<World, Arena>();

export function arenaOf(world: World): Arena {
  let arena = arenas.get(world);
  if (!arena) {
    const chill = paintChill(world, new Uint8Array(world.grid.length));
    arena = { world, board: createBoard(world), crowd: new Crowd(world), chill, anyGone: false };
    arenas.set(world, arena);
  }
  return arena;
}

export const boardOf = (world: World): Board => arenaOf(world).board;
