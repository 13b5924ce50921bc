import { LIMITS } from "../../shared/core/limits.ts";
import { seconds, TICKS_PER_SECOND } from "../../shared/core/time.ts";
import { WorkAllowance } from "./allowance.ts";

const BEAT_MS = 1000 / TICKS_PER_SECOND;
/** Beats. After a longer stall the game loses time, where racing to catch up would cost lives. */
const MOST_LATE = 4;
/** A turn this late shows that the process has no time to spare. */
const STRAINED_MS = 15;
const MOST_RESTED = seconds(5);
/** Beats of quiet before the timer stops. */
const LINGER = seconds(1);

export interface Paced {
  /** The game is moving by itself. */
  isBusy(): boolean;
  /** How many beats to run in the next turn. */
  stride(): number;
  /** One turn: so many beats, which may be none, and then a patch. */
  run(beats: number): void;
  onLate(ms: number): void;
}

/**
 * Keeps a match at thirty beats a second while anything happens, and has no timer while nothing does.
 * Beats are run in turns of several, because waking with cold caches costs more than the beats themselves.
 * Each turn is timed from when it is due: `setFixedTimestep` drifts against its own step, and so runs up to a beat late.
 */
export class Pace {
  private readonly paced: Paced;
  private readonly work = new WorkAllowance(LIMITS.roomWorkPerSecond);
  private timer?: NodeJS.Timeout;
  private nextBeatAt = performance.now() + BEAT_MS;
  private beatsInTurn = 1;
  private wasHurried = false;
  private isStrained = false;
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
    this.schedule(1);
  }

  /** Takes the next turn now. Only once between two beats, and not under strain, so that commands cannot pile up patches. */
  hurry(): void {
    this.wake();
    const now = performance.now();
    if (this.isStrained && now < this.turnAt) return;
    if (this.wasHurried && now < this.nextBeatAt) this.schedule(1);
    else this.takeTurn(now, true);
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

  private get turnAt(): number {
    return this.nextBeatAt + (this.beatsInTurn - 1) * BEAT_MS;
  }

  private takeDueBeats(now: number): number {
    const beats = Math.max(0, Math.floor((now - this.nextBeatAt) / BEAT_MS) + 1);
    this.nextBeatAt += beats * BEAT_MS;
    return beats;
  }

  private schedule(beats: number): void {
    clearTimeout(this.timer);
    this.beatsInTurn = beats;
    if (!this.isStopped) this.timer = setTimeout(this.onTimer, Math.max(1, Math.ceil(this.turnAt - performance.now())));
  }

  private readonly onTimer = (): void => this.takeTurn(performance.now(), false);

  private takeTurn(now: number, isHurried: boolean): void {
    const { paced, work, turnAt } = this;
    if (!isHurried || now > turnAt) paced.onLate(Math.max(0, now - turnAt));
    // A timer may fire a little early.
    const due = this.takeDueBeats(isHurried ? now : Math.max(now, turnAt + 1));
    // A room that has used up its share skips beats: it slows down, and the others do not.
    const beats = work.balance(now) > 0 ? Math.min(due, this.beatsInTurn + MOST_LATE) : 0;
    this.wasHurried = isHurried;
    this.isStrained = now - turnAt > STRAINED_MS;
    paced.run(beats);
    work.chargeSince(now);
    this.quietBeats = paced.isBusy() ? 0 : this.quietBeats + beats;
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.quietBeats < LINGER) this.schedule(paced.stride());
  }
}
