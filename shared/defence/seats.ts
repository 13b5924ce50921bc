import type { PlayerId } from "../core/players.ts";
import type { Arena } from "./arena.ts";
import { createKit } from "./kit.ts";
import { melt } from "./posts.ts";
import { deal } from "./presents.ts";
import { ownerOf, Tile, tileOf } from "./tiles.ts";
import { changeTile } from "./walls.ts";
import type { World } from "./world.ts";

export function seatPlayer(world: World, player: PlayerId): void {
  if (world.kits[player]) return;
  const kit = createKit();
  kit.presents = world.presentsGiven;
  world.kits[player] = kit;
  deal(world, player, kit);
}

/** The friends go home. The walls stay, and belong to nobody. */
export function freeSeat(arena: Arena, player: PlayerId): void {
  const { world, board } = arena;
  delete world.kits[player];
  world.friends = world.friends.filter(({ owner }) => owner !== player);
  world.teamRevision++;
  world.grid.forEach((value, cell) => {
    if (ownerOf(value) === player) changeTile(world, board, cell, tileOf(value));
  });
  if (world.stage !== "wave") meltOwnerlessTrails(arena);
}

export function meltOwnerlessTrails({ world, board }: Arena): void {
  if (!world.grid.includes(Tile.trail)) return;
  melt(
    world,
    board,
    [...world.grid.keys()].filter((cell) => world.grid[cell] === Tile.trail),
  );
}
