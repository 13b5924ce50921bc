import type { Point } from "../core/grid.ts";
import { COUNTDOWN_TICKS, type InputQueue, type Stamped, takeDue } from "../core/inputs.ts";
import { columnAt, GROUND_Y, type Holes, isSolid, scrollAt, VIEW_WIDTH } from "./ground.ts";

export const KEYS = ["left", "right", "jump", "throw"] as const;
export type Key = (typeof KEYS)[number];
export const KeyBit = { left: 1, right: 2, jump: 4, throw: 8 } as const;
export const keyBits = (held: readonly Key[]): number => held.reduce((bits, key) => bits | KeyBit[key], 0);

export interface KeysInput extends Stamped {
  /** `KeyBit`s. */
  held: number;
}

export const SANTA_SIZE = 32;
/** A quarter of his size, to be forgiving. His edges are this far from his middle too. */
export const SANTA_RADIUS = SANTA_SIZE / 4;
/** Pixels a tick, on top of keeping up with the ground. */
export const RUN_SPEED = 5;
/** Pixels a tick, upwards. Gravity takes one off each tick. */
export const JUMP_SPEED = 14;
export const THROW_TICKS = 10;
export const LEFTMOST = SANTA_SIZE / 2;
export const RIGHTMOST = VIEW_WIDTH - SANTA_SIZE / 2;

/** All that decides how a Santa moves. The server steps it, and his player steps a copy ahead. */
export interface Runner {
  /** From the left of the view. */
  x: number;
  /** Of his feet above the ground. */
  height: number;
  rise: number;
  held: number;
  threwAt: number;
  /** The tick at which he was lost, or 0 while he stands. */
  downAt: number;
  safeUntil: number;
}

/** A plain copy, from the world or from the synced state. */
export function runnerOf({ x, height, rise, held, threwAt, downAt, safeUntil }: Runner): Runner {
  return { x, height, rise, held, threwAt, downAt, safeUntil };
}

export const centreOf = (runner: Pick<Runner, "x" | "height">): Point => ({
  x: runner.x,
  y: GROUND_Y - runner.height - SANTA_SIZE / 2,
});

/** Whether both edges of a Santa, this far along the ground, have a block under them. */
export const hasFooting = (holes: Holes, distance: number): boolean =>
  isSolid(holes, columnAt(distance - SANTA_RADIUS)) && isSolid(holes, columnAt(distance + SANTA_RADIUS - 1));

/** One tick of a Santa. A throw shows as `threwAt`, and a fall as `downAt`, becoming `tick`. */
export function stepRunner(runner: Runner, inputs: InputQueue<KeysInput>, holes: Holes, tick: number): void {
  // A tap counts even when its press and release arrive together.
  let tapped = 0;
  for (const { held } of takeDue(inputs, tick)) {
    runner.held = held;
    tapped |= held;
  }
  if (runner.downAt > 0 || tick <= COUNTDOWN_TICKS) return;
  tapped |= runner.held;

  const direction = (runner.held & KeyBit.right ? 1 : 0) - (runner.held & KeyBit.left ? 1 : 0);
  runner.x = Math.min(RIGHTMOST, Math.max(LEFTMOST, runner.x + direction * RUN_SPEED));

  if (runner.height === 0) runner.rise = tapped & KeyBit.jump ? JUMP_SPEED : 0;
  runner.height += runner.rise;
  runner.rise = runner.height > 0 ? runner.rise - 1 : 0;

  if (tapped & KeyBit.throw && tick >= runner.threwAt + THROW_TICKS) runner.threwAt = tick;
  const exposed = runner.height === 0 && tick >= runner.safeUntil;
  if (exposed && !hasFooting(holes, scrollAt(tick) + runner.x)) runner.downAt = tick;
}
