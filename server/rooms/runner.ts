import type { Match } from "../../shared/match/match.ts";
import { isPlaying, runningGame } from "../../shared/match/phases.ts";
import type { GameEvent } from "../../shared/match/protocol.ts";
import type { LiveMatch } from "./live-match.ts";
import { Pace } from "./pace.ts";
import type { Roster } from "./roster.ts";

export interface RunnerOutlet {
  /** The events, if there are any, and then the patch. */
  send(events: readonly GameEvent[]): void;
  onLate(ms: number): void;
  /** The match threw. It is run no further. */
  onBroken(error: unknown): void;
}

/** Beats from one patch to the next. Side games are played by reflex, and at 2× or 3× a leg would run out sooner. */
export function strideOf(match: Match): number {
  if (isPlaying(match) && runningGame(match).mode !== "defence") return 1;
  return match.speed > 1 ? 2 : 3;
}

/** Runs a match's beats, and sends its viewers a patch after each turn of them. */
export class Runner {
  readonly pace: Pace;
  private readonly live: LiveMatch;
  private readonly roster: Roster;
  private readonly outlet: RunnerOutlet;
  private readonly awaitingPatch: (() => void)[] = [];
  private isStopped = false;

  constructor(live: LiveMatch, roster: Roster, outlet: RunnerOutlet) {
    this.live = live;
    this.roster = roster;
    this.outlet = outlet;
    this.pace = new Pace({
      isBusy: () => live.isMoving,
      stride: () => strideOf(live.match),
      run: (beats) => this.run(beats),
      onLate: outlet.onLate,
    });
    this.run(0);
  }

  /** Resolves once every change so far is in the store and on its way to every viewer. */
  async confirm(): Promise<void> {
    this.roster.settle();
    await this.live.saver.commit();
    // The change may be in no save, so it is never confirmed. The closing of its socket fails the request.
    if (this.isStopped) return new Promise(() => {});
    return new Promise((resolve) => {
      this.awaitingPatch.push(resolve);
      this.pace.hurry();
    });
  }

  stop(): void {
    this.isStopped = true;
    this.pace.stop();
  }

  private run(beats: number): void {
    try {
      this.live.advance(beats);
      this.roster.settle();
      this.outlet.send(this.live.project());
    } catch (error) {
      this.stop();
      this.outlet.onBroken(error);
    }
    while (this.awaitingPatch.length > 0) this.awaitingPatch.shift()?.();
  }
}
