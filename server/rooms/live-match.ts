import { createCrew } from "../../shared/bots/crew.ts";
import type { Outcome } from "../../shared/core/mode.ts";
import { bySeat, type PlayerId } from "../../shared/core/players.ts";
import { isRefusal } from "../../shared/core/refusals.ts";
import { advanceMatch, applyToMatch, type Command, type Match } from "../../shared/match/match.ts";
import { isPlaying } from "../../shared/match/phases.ts";
import type { GameEvent, Signal } from "../../shared/match/protocol.ts";
import { isPersonPresent } from "../../shared/match/seats.ts";
import type { MatchState } from "../../shared/state/match.ts";
import type { Keys, Snapshot } from "../store/format.ts";
import { Saver, type SaveTarget } from "../store/saver.ts";
import { type MatchSync, syncMatch } from "../sync/match.ts";

/** A match in memory: every change to it goes through here, and so into its save and its synced state. */
export class LiveMatch {
  readonly match: Match;
  readonly keys: Keys;
  readonly saver: Saver;
  /** Cursors are no part of the match, and are not saved. */
  readonly cursors: Pick<MatchSync["players"], "point">;
  /** With no person in a seat, time stands still. */
  isAttended = false;
  private hasBots = false;
  private readonly state: MatchState;
  private readonly sync: MatchSync;
  private readonly crew: ReturnType<typeof createCrew>;
  private readonly events: GameEvent[] = [];

  constructor({ match, keys }: Snapshot, target: SaveTarget, state: MatchState) {
    this.match = match;
    this.keys = keys;
    this.saver = new Saver(target, this);
    this.state = state;
    this.sync = syncMatch(match, state);
    this.cursors = this.sync.players;
    this.crew = createCrew(match.seed);
    // A save from before a crash still has its people connected.
    for (const [id, seat] of bySeat(match.seats)) {
      if (isPersonPresent(seat)) this.apply(id, { type: "disconnect", onPurpose: false });
    }
  }

  get isMoving(): boolean {
    return isPlaying(this.match) && this.match.pausedAt === null && this.isAttended;
  }

  apply(by: PlayerId, command: Command): Outcome {
    const outcome = applyToMatch(this.match, by, command, this.events);
    if (!isRefusal(outcome)) this.saver.record({ beat: this.match.beat, by, command });
    // Only a command can seat a bot, or bring or take a person.
    const seats = Object.values(this.match.seats);
    this.isAttended = seats.some(isPersonPresent);
    this.hasBots = seats.some(({ bot }) => bot);
    return outcome;
  }

  announce(event: GameEvent): void {
    this.events.push(event);
  }

  noteKeysChanged(): void {
    this.saver.record({ keys: this.keys });
  }

  advance(beats: number): void {
    const { match } = this;
    if (!this.isAttended) return;
    const { isMoving } = this;
    for (let beat = 0; beat < beats; beat++) {
      if (isMoving && this.hasBots) this.crew.act(match, this.sendForBot);
      advanceMatch(match, this.events);
    }
    if (isMoving) this.saver.keepUp();
  }

  /** Brings the state up to date, and gives the events to send before its patch. */
  project(): readonly GameEvent[] {
    this.state.unsaved = this.saver.unsaved;
    return this.sync.update(this.events.splice(0), this.isAttended);
  }

  private readonly sendForBot = (by: PlayerId, message: Command | Signal): Outcome => {
    if (message.type !== "cursor") return this.apply(by, message);
    this.cursors.point(by, message);
    return {};
  };
}
