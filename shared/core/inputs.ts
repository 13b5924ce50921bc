import { seconds } from "./time.ts";

/** Sleigh Run and Paint open with this long to read the controls. */
export const COUNTDOWN_TICKS = seconds(4);
/** However far ahead an input is stamped, it waits no longer than this. */
export const MAX_HOLD_TICKS = 15;
/** Two a tick for the longest hold, which no hand reaches. */
export const MAX_WAITING_INPUTS = 2 * MAX_HOLD_TICKS;

/** An input, with the tick whose step it is meant for. */
export interface Stamped {
  tick: number;
}

/** One player's inputs, in the order of their arrival. */
export interface InputQueue<Input extends Stamped> {
  waiting: { due: number; input: Input }[];
  /** The stamp of the last input taken, which tells its sender what is left to replay. */
  heard: number;
}

export const createQueue = <Input extends Stamped>(): InputQueue<Input> => ({ waiting: [], heard: 0 });

/** `now` is the last tick stepped, so a late input is due at the next. Returns false when the queue is full. */
export function enqueue<Input extends Stamped>(queue: InputQueue<Input>, input: Input, now: number): boolean {
  if (queue.waiting.length >= MAX_WAITING_INPUTS) return false;
  queue.waiting.push({ due: Math.min(input.tick, now + MAX_HOLD_TICKS), input });
  return true;
}

/** Everything that is due at `tick`, all at once, so that a stall leaves no backlog. */
export function takeDue<Input extends Stamped>(queue: InputQueue<Input>, tick: number): Input[] {
  const due: Input[] = [];
  while (queue.waiting.length > 0 && queue.waiting[0].due <= tick) {
    const [{ input }] = queue.waiting.splice(0, 1);
    queue.heard = input.tick;
    due.push(input);
  }
  return due;
}
