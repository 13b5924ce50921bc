import { LIMITS } from "../../shared/core/limits.ts";
import { seconds, TICKS_PER_SECOND } from "../../shared/core/time.ts";
import { WorkAllowance } from "./allowance.ts";

const BEAT_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall the game loses time, where racing to catch up would cost lives. */
const MOST_CAUGHT_UP = 5;
const MOST_RESTED = seconds(5);
/** Beats of quiet before the timer stops. */
const LINGER = seconds(1);

export interface Paced {
  /** The game is moving by itself. */
  isBusy(): boolean;
  run(beats: number): void;
  onLate(ms: number): void;
}

/**
 * Beats thirty times a second while anything happens, and has no timer while nothing does.
 * Each beat is timed from when it is due: `setFixedTimestep` drifts against its own step, and so runs up to a beat late.
 */
export class Pace {
  private readonly paced: Paced;
  private readonly work = new WorkAllowance(LIMITS.roomWorkPerSecond);
  private timer?: NodeJS.Timeout;
  private due = performance.now() + BEAT_MS;
  private quietBeats = 0;
  private isStopped = false;

  constructor(paced: Paced) {
    this.paced = paced;
  }

  /** Call before a change, so that the time at rest is counted as things stood. */
  wake(): void {
    this.quietBeats = 0;
    if (this.timer || this.isStopped) return;
    this.countRest();
    this.schedule();
  }

  /** Call now and then, so that a resting match's time-outs still fall due. */
  countRest(): void {
    if (this.timer || this.isStopped) return;
    const beats = this.takeDueBeats(performance.now());
    if (beats > 0) this.paced.run(Math.min(beats, MOST_RESTED));
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }

  private takeDueBeats(now: number): number {
    const beats = Math.max(0, Math.floor((now - this.due) / BEAT_MS) + 1);
    this.due += beats * BEAT_MS;
    return beats;
  }

  private schedule(): void {
    if (!this.isStopped) this.timer = setTimeout(this.beat, Math.max(1, Math.ceil(this.due - performance.now())));
  }

  private readonly beat = (): void => {
    const began = performance.now();
    this.paced.onLate(Math.max(0, began - this.due));
    // A timer may fire a little early.
    const beats = Math.min(this.takeDueBeats(Math.max(began, this.due)), MOST_CAUGHT_UP);
    // A room that has used up its share skips beats: it slows down, and the others do not.
    if (this.work.balance > 0) {
      this.paced.run(beats);
      this.work.chargeSince(began);
      this.quietBeats = this.paced.isBusy() ? 0 : this.quietBeats + beats;
    }
    if (this.quietBeats < LINGER) this.schedule();
    else this.timer = undefined;
  };
}
