import { cellAt, type Point } from "../../../shared/core/grid.ts";
import type { PlayerId } from "../../../shared/core/players.ts";
import { ownerOf, Tile, tileOf } from "../../../shared/defence/tiles.ts";
import type { MatchState } from "../../../shared/state/match.ts";
import { t } from "../../i18n/index.ts";
import { defenceOf, nameOf } from "../synced.ts";
import { sameCell } from "./line.ts";

const TILE_WORDS = {
  [Tile.floor]: "cell.floor",
  [Tile.path]: "cell.path",
  [Tile.rock]: "cell.rock",
  [Tile.nest]: "cell.nest",
  [Tile.hearth]: "cell.hearth",
  [Tile.warp]: "cell.warp",
  [Tile.wall]: "item.wall",
  [Tile.pellet]: "item.pellet",
  [Tile.trail]: "cell.trail",
} as const;

/** For a screen reader: where a cell is, counted from 1, and what is on it. */
export function describeCell(state: MatchState, cell: Point): string {
  const defence = defenceOf(state);
  const owned = (what: string, owner?: PlayerId) => (owner ? t("cell.owned", nameOf(state, owner), what) : what);
  const friend = [...defence.friends.values()].find((candidate) => sameCell(candidate, cell));
  const value = defence.grid[cellAt(defence, cell.x, cell.y)];
  const what = friend
    ? owned(t(`item.${friend.kind}`), friend.owner)
    : owned(t(TILE_WORDS[tileOf(value)]), ownerOf(value));
  return t("cell.at", cell.x + 1, cell.y + 1, what);
}
