import { type Heading, STEP_X, STEP_Y } from "./grid.ts";

/** Units of length in a cell. The middle of column 0 is at `CELL / 2`. */
export const CELL = 120;
/** Effort that a chilled step takes, where a plain one takes `CELL`: 35% slower. */
export const CHILLED_STEP = 185;
export const MAX_STEPS = 15;
export const NO_STEPS = 1;

/** A stretch of walking that needs no further word from the server. */
export interface Leg {
  tick: number;
  /** The cell whose middle the first step leaves. */
  cell: number;
  /** Effort already spent on the first step at `tick`. */
  offset: number;
  /** Effort a tick. */
  speed: number;
  /** Headings at two bits each, the first one lowest, under a closing 1 bit. */
  steps: number;
  /** One bit a step, the first one lowest: set where the step is chilled. */
  slow: number;
}

/** Copies the leg alone, from anything that has one, into a new object or onto `to`. */
export function copyLeg(from: Leg, to = {} as Leg): Leg {
  to.tick = from.tick;
  to.cell = from.cell;
  to.offset = from.offset;
  to.speed = from.speed;
  to.steps = from.steps;
  to.slow = from.slow;
  return to;
}

/** What walking needs to know of a map. */
export interface Ground {
  width: number;
  /** At `cell * 4 + heading`, the cell that such a step lands on: the far end, where it enters a warp. */
  links: Int16Array;
}

export interface Spot {
  /** In units of `CELL`. */
  x: number;
  y: number;
  /** The step under way goes from `cell` and lands on `to`. They are equal when standing. */
  cell: number;
  to: number;
  /** Of the step under way or else the last one; unchanged by a leg with no steps. */
  heading: Heading;
}

export const createSpot = (): Spot => ({ x: 0, y: 0, cell: 0, to: 0, heading: 1 });

/** `steps` with one more at the end. */
export function withStep(steps: number, heading: Heading): number {
  const shift = 31 - Math.clz32(steps);
  return (steps ^ (1 << shift)) | ((4 | heading) << shift);
}

export const firstStepEffort = (slow: number): number => (slow & 1 ? CHILLED_STEP : CELL);

/** For a leg whose first step has been walked. The rest keeps its path and timing. */
export function dropFirstStep(ground: Ground, leg: Leg): void {
  leg.offset -= firstStepEffort(leg.slow);
  leg.cell = ground.links[leg.cell * 4 + (leg.steps & 3)];
  leg.steps >>= 2;
  leg.slow >>= 1;
}

/** Where a walker is at `tick`, which may have a fraction. The simulation and the drawing both ask here. */
export function locate(ground: Ground, leg: Leg, tick: number, spot: Spot): Spot {
  let { cell, steps, slow } = leg;
  let effort = leg.offset + leg.speed * Math.max(0, tick - leg.tick);
  let along = 0;
  spot.to = cell;
  for (; steps > NO_STEPS; steps >>= 2, slow >>= 1) {
    const needed = firstStepEffort(slow);
    spot.heading = steps & 3;
    spot.to = ground.links[cell * 4 + spot.heading];
    if (effort < needed) {
      along = ((effort * CELL) / needed) | 0;
      break;
    }
    effort -= needed;
    cell = spot.to;
  }
  spot.cell = cell;
  spot.x = (cell % ground.width) * CELL + CELL / 2 + STEP_X[spot.heading] * along;
  spot.y = ((cell / ground.width) | 0) * CELL + CELL / 2 + STEP_Y[spot.heading] * along;
  return spot;
}
