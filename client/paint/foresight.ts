import type { TileMap } from "../../shared/core/grid.ts";
import type { InputQueue, Stamped } from "../../shared/core/inputs.ts";
import {
  aimBrush,
  BARE,
  type Brush,
  brushOf,
  cellAhead,
  moveBrush,
  TICKS_PER_CELL,
} from "../../shared/paint/painter.ts";
import type { Lead } from "../prediction/lead-clock.ts";

/** One late turn ends a round, so there is time to spare, and a slow frame never skips a cell. */
export const PAINT_LEAD: Lead = { spare: 4, ticksPerFrame: TICKS_PER_CELL };

/** A painter stepped from the server's tick `from` to `until`, and the cells that it paints on the way. */
export function foresee(field: TileMap, sent: Brush, inputs: InputQueue<Stamped>, from: number, until: number) {
  const brush = brushOf(sent);
  const cells: number[] = [];
  for (let tick = from + 1; tick <= until; tick++) {
    if (!aimBrush(brush, inputs, tick)) continue;
    const cell = cellAhead(field, brush);
    moveBrush(brush, field.grid[cell] === BARE && !cells.includes(cell));
    if (!brush.stopped) cells.push(cell);
  }
  // A click that is still on its way shows at once, as the way that the painter faces.
  return { brush, cells, isTurning: brush.score > 0 && brush.turns + inputs.waiting.length > 0 };
}
