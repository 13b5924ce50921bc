import { TICKS_PER_SECOND } from "../../shared/core/time.ts";

/** How far behind the newest tick the drawing aims to stay, so that a late patch does not stop it. */
const DRAW_DELAY_SECONDS = 0.12;
/** A drawing this far behind jumps to the present. */
const SNAP_SECONDS = 1;
/** Each second, this many times the distance from the aim is made up. More would show the steps between patches. */
const EASING = 1.25;

/** The tick, with a fraction, that the screen shows. */
export class DrawClock {
  tick = Number.NEGATIVE_INFINITY;
  /** The last `advance` jumped, so whatever happened in between should pass without sparks or sound. */
  snapped = false;

  /** Call once a frame, with the state's `tick` and `speed` and the milliseconds since the last frame. */
  advance(newest: number, speed: number, elapsed: number): number {
    // A paused game still plays out the ticks that it has, and then rests on the newest.
    const rate = TICKS_PER_SECOND * Math.max(speed, 1);
    const aim = speed > 0 ? newest - rate * DRAW_DELAY_SECONDS : newest;
    this.snapped = newest < this.tick || aim - this.tick > rate * SNAP_SECONDS;
    if (this.snapped) {
      this.tick = Math.max(0, aim);
    } else {
      const seconds = elapsed / 1000;
      const next = this.tick + rate * seconds;
      const eased = next + (aim - next) * Math.min(1, EASING * seconds);
      this.tick = Math.min(newest, Math.max(this.tick, eased));
    }
    return this.tick;
  }
}
