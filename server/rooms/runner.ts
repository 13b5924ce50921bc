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

/** Writing to sockets is most of a small room's work, so only the side games, played by reflex, patch at every beat. */
export function isPatchDue(match: Match, patchedAtBeat: number): boolean {
  return match.beat - patchedAtBeat >= 2 || (isPlaying(match) && runningGame(match).mode !== "defence");
}

/** Runs a match's beats, and decides when its viewers are sent a patch. */
export class Runner {
  readonly pace: Pace;
  private readonly live: LiveMatch;
  private readonly roster: Roster;
  private readonly outlet: RunnerOutlet;
  private readonly awaitingPatch: (() => void)[] = [];
  private patchedAtBeat = 0;
  private hasPatchedEarly = false;
  private isStopped = false;

  constructor(live: LiveMatch, roster: Roster, outlet: RunnerOutlet) {
    this.live = live;
    this.roster = roster;
    this.outlet = outlet;
    this.pace = new Pace({ isBusy: () => live.isMoving, run: (beats) => this.run(beats), onLate: outlet.onLate });
    this.run(0);
  }

  /** Resolves once every change so far is in the store and on its way to every viewer. */
  async confirm(): Promise<void> {
    this.roster.settle();
    await this.live.saver.commit();
    // The change may be in no save, so it is never confirmed. The closing of its socket fails the request.
    if (this.isStopped) return new Promise(() => {});
    this.pace.wake();
    // The first change between two beats goes out at once. Any more wait, so that commands cannot multiply patches.
    if (this.hasPatchedEarly) return new Promise((resolve) => this.awaitingPatch.push(resolve));
    this.run(0);
    this.hasPatchedEarly = true;
  }

  stop(): void {
    this.isStopped = true;
    this.pace.stop();
  }

  private run(beats: number): void {
    try {
      for (let beat = 0; beat < beats; beat++) this.live.beat();
      this.roster.settle();
      const mayWait = beats === 1 && this.awaitingPatch.length === 0 && this.live.isAttended;
      if (!mayWait || isPatchDue(this.live.match, this.patchedAtBeat)) {
        this.patchedAtBeat = this.live.match.beat;
        this.outlet.send(this.live.project());
      }
    } catch (error) {
      this.stop();
      this.outlet.onBroken(error);
    }
    this.hasPatchedEarly = false;
    while (this.awaitingPatch.length > 0) this.awaitingPatch.shift()?.();
  }
}
