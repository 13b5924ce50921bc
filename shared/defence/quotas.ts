import { bySeat, PLAYER_IDS, type PlayerId } from "../core/players.ts";
import { boardOf } from "./arena.ts";
import type { Board } from "./board.ts";
import { WALL_BUDGET } from "./content/kit.ts";
import type { Plot } from "./plot.ts";
import type { Item, World } from "./world.ts";

/** The limit in a sandbox: more than any board holds. */
export const LIFTED = 0xffff;

/** The part of the team's budget that is split evenly. */
function commonWalls(plot: Plot): number {
  const cleared = plot.stage === "wave" ? plot.wave - 1 : plot.wave;
  const others = Math.max(0, Object.keys(plot.kits).length - 1);
  const { base, cellsPerWall, perPlayer, perWave } = WALL_BUDGET;
  return base + Math.floor(plot.grid.length / cellsPerWall) + perPlayer * others + perWave * cleared;
}

export const wallShare = (plot: Plot): number => Math.floor(commonWalls(plot) / Object.keys(plot.kits).length);

export function wallBudget(plot: Plot): number {
  if (plot.sandbox) return LIFTED;
  return bySeat(plot.kits).reduce((sum, [, kit]) => sum + kit.owned.wall, commonWalls(plot));
}

export const teamWalls = (board: Board): number => board.walls.reduce((sum, count) => sum + count);

export interface Quota {
  used: number;
  limit: number;
}

export const quotaOf = (world: World, player: PlayerId, item: Item): Quota =>
  quotaOn(world, boardOf(world), player, item);

export function quotaOn(plot: Plot, board: Board, player: PlayerId, item: Item): Quota {
  const kit = plot.kits[player];
  if (!kit) return { used: 0, limit: 0 };
  const limit = plot.sandbox ? LIFTED : kit.owned[item] + (item === "wall" ? wallShare(plot) : 0);
  if (item === "wall") return { used: board.walls[PLAYER_IDS.indexOf(player) + 1], limit };
  if (item === "pellet") return { used: kit.pelletsLaid, limit };
  let used = 0;
  for (const { owner, kind } of plot.friends) if (owner === player && kind === item) used++;
  return { used, limit };
}

export function hasSpare(plot: Plot, board: Board, player: PlayerId, item: Item): boolean {
  const { used, limit } = quotaOn(plot, board, player, item);
  return used < limit && (item !== "wall" || teamWalls(board) < wallBudget(plot));
}
