import { cellAt } from "../../../shared/core/grid.ts";
import { FRIENDS } from "../../../shared/defence/content/friends.ts";
import { Tile } from "../../../shared/defence/tiles.ts";
import type { Item } from "../../../shared/defence/world.ts";
import type { Forecast } from "../../../shared/state/forecast.ts";
import { t } from "../../i18n/index.ts";
import type { Objection } from "./edits.ts";

/** Words for a refusal that say what to do about it, where its code alone would not. */
export function reasonFor({ command, code }: Objection, now: Forecast): string {
  const moved = command.type === "move" ? now.friends.find(({ id }) => String(id) === command.id) : undefined;
  const kind = command.type === "place" ? command.kind : moved?.kind;
  if (code === "over-quota") {
    const item = command.type === "edit" && command.tile === "pellet" ? "pellet" : kind;
    // A sentry put on floor also takes a wall.
    return shortageOf(item && !moved && isSpent(item, now) ? item : "wall", now);
  }
  if (code === "bad-cell" && command.type === "edit" && command.tile === "floor") return t("why.cannotErase");
  if (code === "bad-cell" && kind && FRIENDS[kind].stands === "roamer") return t("why.needsFloor", t(`item.${kind}`));
  return t(`refusal.${code}`);
}

export const isSpent = (item: Item, { quotas }: Forecast): boolean => quotas[item].used >= quotas[item].limit;

export function shortageOf(item: Item, now: Forecast): string {
  if (item === "wall") return t(isSpent(item, now) ? "why.noWalls" : "why.teamWalls");
  if (now.quotas[item].limit === 0) return t("why.noneYet", t(`item.${item}`));
  return item === "pellet" ? t("why.noneLeft", t("item.pellet")) : t("why.allPlaced");
}

/** Nobody needs telling that a wall stands already or that floor is bare, nor about a rock that they did not aim at. */
export function isNeedless({ command, code, cell }: Objection, { board, grid }: Forecast, aimed: boolean): boolean {
  if (command.type !== "edit" || !cell) return false;
  if (code === "occupied") return command.tile === "wall" && grid[cellAt(board, cell.x, cell.y)] !== Tile.floor;
  return code === "not-found" || (code === "bad-cell" && !aimed);
}
