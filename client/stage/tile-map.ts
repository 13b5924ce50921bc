import type { TileMap } from "../../shared/core/grid.ts";
import type { Area } from "./camera.ts";

/**
 * Visits the tiles that touch an area, and no others, from the back row to the front.
 * A map that `loops` repeats sideways for ever: `column` keeps counting while `cell` comes round again.
 */
export function visitTiles(
  { width, height }: Pick<TileMap, "width" | "height">,
  area: Area,
  visit: (column: number, row: number, cell: number) => void,
  loops = false,
): void {
  const first = Math.floor(loops ? area.left : Math.max(0, area.left));
  const end = loops ? area.right : Math.min(width, area.right);
  for (let row = Math.max(0, Math.floor(area.top)); row < Math.min(height, area.bottom); row++) {
    for (let column = first; column < end; column++) {
      visit(column, row, row * width + (((column % width) + width) % width));
    }
  }
}

export const grown = (area: Area, by: number): Area => ({
  left: area.left - by,
  top: area.top - by,
  right: area.right + by,
  bottom: area.bottom + by,
});
