import type { InputQueue, Stamped } from "../../shared/core/inputs.ts";
import { seconds } from "../../shared/core/time.ts";
import type { MatchState } from "../../shared/state/match.ts";
import type { MatchLink } from "../net/link.ts";
import { type Lead, LeadClock } from "./lead-clock.ts";

/** An input that the server has not taken this long after its tick was refused. */
const LOST_TICKS = seconds(2);

/** Whether the world on screen is being stepped. */
export const isRunning = ({ phase, speed }: Pick<MatchState, "phase" | "speed">): boolean =>
  speed > 0 && (phase === "playing" || phase === "bonus");

/** Runs a player's own piece ahead of the server: keeps the clock, stamps inputs, and replays those not yet taken. */
export class Predictor<Input extends Stamped> {
  private readonly clock: LeadClock;
  private unheard: Input[] = [];
  private lastStamp = 0;

  constructor(
    private readonly link: Pick<MatchLink, "state" | "me" | "roundTrip">,
    lead: Lead,
  ) {
    this.clock = new LeadClock(lead, link.state.tick);
  }

  /** What the screen shows, with a fraction. */
  get tick(): number {
    return this.clock.tick;
  }

  notePatch(now: number): void {
    this.clock.notePatch(this.link.state.tick, now);
  }

  /** Call once a frame. */
  advance(now: number): void {
    const { state, me, roundTrip } = this.link;
    if (isRunning(state)) this.clock.advance(now, me.peek().player && roundTrip);
    else this.clock.rest(now);
  }

  /** Keeps an input for the step after the one on screen, and returns its stamp. No two share one. */
  stamp(input: Omit<Input, "tick">): number {
    this.lastStamp = Math.max(Math.floor(this.tick), this.lastStamp) + 1;
    this.unheard.push({ ...input, tick: this.lastStamp } as Input);
    return this.lastStamp;
  }

  /** The queue that the server will have once everything sent arrives, given the last stamp that it took. */
  queueAfter(heard: number): InputQueue<Input> {
    const newest = this.link.state.tick;
    this.unheard = this.unheard.filter(({ tick }) => tick > heard && tick > newest - LOST_TICKS);
    return { heard, waiting: this.unheard.map((input) => ({ due: Math.max(input.tick, newest + 1), input })) };
  }
}
