// The rules of editing tiles.
import { cellAt, NO_CELL } from "../core/grid.ts";
import { LIMITS } from "../core/limits.ts";
import type { Reply } from "../core/mode.ts";
import { type ByPlayer, bySeat, type PlayerId } from "../core/players.ts";
import type { RefusalCode } from "../core/refusals.ts";
import { type Board, setTile } from "./board.ts";
import type { BuildCommand } from "./commands.ts";
import type { DefenceEvent } from "./events.ts";
import { Footing } from "./footing.ts";
import { sendHome } from "./homing.ts";
import type { Plot } from "./plot.ts";
import { hasSpare } from "./quotas.ts";
import { ownedBy, ownerOf, Tile, tileOf } from "./tiles.ts";
import type { Friend } from "./world.ts";

export function changeTile(plot: Plot, board: Board, cell: number, value: number): void {
  setTile(board, cell, value);
  plot.gridRevision++;
}

function whyNotFloor(value: number): RefusalCode | undefined {
  if (value === Tile.floor) return undefined;
  return tileOf(value) >= Tile.wall ? "occupied" : "bad-cell";
}

/** `builder` is the friend that will stand on it. */
export function whyNoWall(plot: Plot, board: Board, by: PlayerId, cell: number, builder?: Friend) {
  const footing = new Footing(plot, board, builder);
  const code = whyNotFloor(plot.grid[cell]);
  if (code) return code;
  if (!hasSpare(plot, board, by, "wall")) return "over-quota";
  if (footing.isTaken(cell)) return "occupied";
  return footing.wouldSeal(cell) ? "seals-route" : undefined;
}

function buildWall(plot: Plot, board: Board, by: PlayerId, cell: number): RefusalCode | undefined {
  const code = whyNoWall(plot, board, by, cell);
  if (!code) changeTile(plot, board, cell, ownedBy(Tile.wall, by));
  return code;
}

function layPellet(plot: Plot, board: Board, by: PlayerId, cell: number): RefusalCode | undefined {
  const kit = plot.kits[by];
  const code = whyNotFloor(plot.grid[cell]);
  if (code) return code;
  if (!kit || !hasSpare(plot, board, by, "pellet")) return "over-quota";
  if (board.pellets.size >= LIMITS.pelletsPerRoom) return "too-many";
  kit.pelletsLaid++;
  changeTile(plot, board, cell, ownedBy(Tile.pellet, by));
  return undefined;
}

function erase(plot: Plot, board: Board, by: PlayerId, cell: number, erased: ByPlayer<number>) {
  const tile = tileOf(plot.grid[cell]);
  const owner = ownerOf(plot.grid[cell]);
  if (tile !== Tile.wall && tile !== Tile.pellet) return tile === Tile.floor ? "not-found" : "bad-cell";
  if (plot.stage === "wave" && (tile === Tile.wall || owner !== by)) return "wave-running";
  if (plot.ownWallsOnly && owner && owner !== by) return "not-yours";
  changeTile(plot, board, cell, Tile.floor);
  const kit = owner && plot.kits[owner];
  if (tile === Tile.pellet) {
    if (kit) kit.pelletsLaid--;
    return undefined;
  }
  if (owner && owner !== by) erased[owner] = (erased[owner] ?? 0) + 1;
  const sentry = plot.friends.find(({ post }) => post === cell);
  if (sentry) sendHome(plot, sentry);
  return undefined;
}

type Edit = Extract<BuildCommand, { type: "edit" }>;
const CHANGES = { wall: buildWall, pellet: layPellet, floor: erase };

export function editTiles(plot: Plot, board: Board, by: PlayerId, { tile, cells }: Edit, out: DefenceEvent[]): Reply {
  const refused: Reply["refused"] = [];
  const erased: ByPlayer<number> = {};
  for (const { x, y } of cells) {
    const cell = cellAt(plot, x, y);
    const code = cell === NO_CELL ? "bad-cell" : CHANGES[tile](plot, board, by, cell, erased);
    if (code) refused.push({ x, y, code });
  }
  for (const [owner, count] of bySeat(erased)) out.push({ type: "erased", tick: plot.tick, by, owner, count });
  return { refused };
}
