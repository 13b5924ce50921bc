import { cellAt, type Heading, STEP_X, STEP_Y, type TileMap, turnRight } from "../core/grid.ts";
import { type InputQueue, type Stamped, takeDue } from "../core/inputs.ts";
import { PLAYER_IDS, type PlayerId } from "../core/players.ts";

/** A cell every 100 ms. */
export const TICKS_PER_CELL = 3;
/** Clicks beyond a full circle are dropped. */
const MAX_QUEUED_TURNS = 4;

/** A cell of the field is bare, the border, or someone's paint. */
export const BARE = 0;
export const BORDER = 1;
export const paintOf = (player: PlayerId): number => BORDER + 1 + PLAYER_IDS.indexOf(player);
export const ownerOf = (tile: number): PlayerId | undefined => PLAYER_IDS[tile - BORDER - 1];

/** All that decides how a painter moves. The server steps it, and its player steps a copy ahead. */
export interface Brush {
  x: number;
  y: number;
  heading: Heading;
  /** Clicks that wait for a step. */
  turns: number;
  /** The cells that it has painted. */
  score: number;
  stopped: boolean;
  /** It waits on the border until after this tick. */
  startsAt: number;
}

/** A plain copy, from the world or from the synced state. */
export function brushOf({ x, y, heading, turns, score, stopped, startsAt }: Brush): Brush {
  return { x, y, heading, turns, score, stopped, startsAt };
}

export const cellAhead = (field: TileMap, brush: Pick<Brush, "x" | "y" | "heading">): number =>
  cellAt(field, brush.x + STEP_X[brush.heading], brush.y + STEP_Y[brush.heading]);

/** The first half of a tick: takes the clicks that are due, and turns. Returns whether it moves in this tick. */
export function aimBrush(brush: Brush, inputs: InputQueue<Stamped>, tick: number): boolean {
  const clicks = takeDue(inputs, tick).length;
  if (brush.stopped || tick <= brush.startsAt) return false;
  // An eager click would turn it along the border, and end its round with nothing.
  if (brush.score > 0) brush.turns = Math.min(MAX_QUEUED_TURNS, brush.turns + clicks);
  if (tick % TICKS_PER_CELL !== 0) return false;
  if (brush.turns > 0) {
    brush.turns--;
    brush.heading = turnRight(brush.heading);
  }
  return true;
}

/** The second half: enters the cell ahead, or stops before it. */
export function moveBrush(brush: Brush, isFree: boolean): void {
  brush.stopped = !isFree;
  if (!isFree) return;
  brush.x += STEP_X[brush.heading];
  brush.y += STEP_Y[brush.heading];
  brush.score++;
}
