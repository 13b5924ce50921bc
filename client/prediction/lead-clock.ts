import { seconds, TICKS_PER_SECOND } from "../../shared/core/time.ts";

const TICKS_PER_MS = TICKS_PER_SECOND / 1000;
/** The patches that the aim is taken from. A stall is forgotten after this many. */
const WINDOW = 20;
/** Ticks. Delay that varies by more is a stall, which no lead would have covered. */
const MOST_JITTER = 3;
/** With no word from the server, the drawing stops this far ahead of it. */
const MOST_LEAD = seconds(1);
/** A clock this far behind its aim jumps to it. */
const SNAP_TICKS = seconds(0.5);
/** Each second, this many times the distance from the aim is made up. */
const EASING = 4;

export interface Lead {
  /** Ticks by which an input should beat its step to the server. */
  spare: number;
  /** The most that one frame moves on, unless the clock snaps. */
  ticksPerFrame: number;
}

/** The tick that a player sees: so far ahead of the server that an input stamped with it arrives in time. */
export class LeadClock {
  /** With a fraction. It never goes back. */
  tick: number;
  private lastFrame = Number.NEGATIVE_INFINITY;
  /** For each recent patch, its tick less the time of its arrival. The greatest was delayed least. */
  private offsets: number[] = [];

  constructor(
    private readonly lead: Lead,
    private newest: number,
  ) {
    this.tick = newest;
  }

  /** `now` is in milliseconds. */
  notePatch(tick: number, now: number): void {
    if (tick === this.newest && this.offsets.length > 0) return;
    this.newest = tick;
    this.offsets = [...this.offsets.slice(1 - WINDOW), tick - now * TICKS_PER_MS];
  }

  /** In place of `advance`, while the game stands still. */
  rest(now: number): void {
    this.tick = Math.max(this.tick, this.newest);
    this.offsets = [];
    this.lastFrame = now;
  }

  /** Call once a frame. `roundTrip` is in milliseconds, and left out by a viewer who sends nothing. */
  advance(now: number, roundTrip?: number): void {
    const { offsets, newest, lead } = this;
    const elapsed = Math.min(now - this.lastFrame, 1000);
    this.lastFrame = now;
    if (offsets.length === 0) return;
    const best = Math.max(...offsets);
    const jitter = Math.min(best - Math.min(...offsets), MOST_JITTER);
    const ahead = roundTrip === undefined ? 0 : roundTrip * TICKS_PER_MS + jitter + lead.spare;
    const aim = Math.min(now * TICKS_PER_MS + best + ahead, newest + MOST_LEAD);

    const steady = this.tick + elapsed * TICKS_PER_MS;
    const eased = steady + (aim - steady) * Math.min(1, (EASING * elapsed) / 1000);
    const next = aim - this.tick > SNAP_TICKS ? aim : Math.min(eased, this.tick + lead.ticksPerFrame);
    this.tick = Math.max(this.tick, newest - 1, Math.min(next, newest + MOST_LEAD));
  }
}
