import { seconds } from "../../shared/core/time.ts";
import type { Phase } from "../../shared/match/protocol.ts";
import { type Entry, type Snapshot, sealEntries, sealSnapshot } from "./format.ts";
import type { Store } from "./store.ts";

/** A journal never spans more than this, which bounds both what a crash loses and what a revival replays. */
const JOURNAL_BEATS = seconds(10);
const JOURNAL_ENTRIES = 500;
/** A write that takes longer than this counts as failing. A failed one is tried again after as long. */
const PATIENCE_MS = 2000;

export interface SaveTarget {
  store: Store;
  id: string;
  epoch: number;
  /** A later copy of the match has claimed the save. */
  onDisplaced(): void;
  onFailure(error: unknown): void;
}

/** Keeps one match's save up to date, one write at a time. */
export class Saver {
  private readonly target: SaveTarget;
  private readonly current: Snapshot;
  private pending: Entry[] = [];
  /** Where the stored snapshot stands, or nothing if the next write must be a snapshot. */
  private base?: { beat: number; phase: Phase; entries: number };
  private lastWrite = Promise.resolve();
  private isQueued = false;
  private writingSince?: number;
  private failedAt?: number;
  private isStopped = false;

  /** `current` is the live match, and is read afresh for each snapshot. */
  constructor(target: SaveTarget, current: Snapshot) {
    this.target = target;
    this.current = current;
  }

  /** A crash now would lose play. */
  get unsaved(): boolean {
    return this.failedAt !== undefined || hasOutwaited(this.writingSince);
  }

  /** Costs no write: an entry that nobody waits for goes out with the next that someone does. */
  record(entry: Entry): void {
    if (!this.base) return;
    this.pending.push(entry);
    if (++this.base.entries > JOURNAL_ENTRIES) this.forgetJournal();
  }

  /** Resolves once all that is recorded is in the store, or `unsaved` says that it is not. */
  commit(): Promise<void> {
    if (!this.isQueued) {
      this.isQueued = true;
      this.lastWrite = this.lastWrite.then(() => this.write());
    }
    return this.lastWrite;
  }

  /** Call after each beat of play. */
  keepUp(): void {
    if (!this.isSnapshotDue() || (this.failedAt !== undefined && !hasOutwaited(this.failedAt))) return;
    void this.commit();
  }

  /** The last snapshot, after which there is nothing to replay. */
  async finish(): Promise<void> {
    await this.lastWrite;
    this.failedAt = undefined;
    this.forgetJournal();
    await this.commit();
    this.stop();
  }

  /** Leaves the save as it is. */
  stop(): void {
    this.isStopped = true;
  }

  /** Makes the next write a snapshot. */
  forgetJournal(): void {
    this.base = undefined;
    this.pending = [];
  }

  private isSnapshotDue(): boolean {
    const { beat, phase } = this.current.match;
    return !this.base || phase !== this.base.phase || beat - this.base.beat >= JOURNAL_BEATS;
  }

  private async write(): Promise<void> {
    this.isQueued = false;
    if (this.isStopped || (this.failedAt !== undefined && !hasOutwaited(this.failedAt))) return;
    this.writingSince = performance.now();
    try {
      const isOwner = await (this.isSnapshotDue() ? this.writeSnapshot() : this.writeJournal());
      this.failedAt = undefined;
      if (!isOwner) this.target.onDisplaced();
    } catch (error) {
      this.failedAt = performance.now();
      this.forgetJournal();
      this.target.onFailure(error);
    } finally {
      this.writingSince = undefined;
    }
  }

  private writeSnapshot(): Promise<boolean> {
    const { store, id, epoch } = this.target;
    const { match } = this.current;
    this.pending = [];
    this.base = { beat: match.beat, phase: match.phase, entries: 0 };
    return store.writeSnapshot(id, epoch, sealSnapshot(this.current));
  }

  private async writeJournal(): Promise<boolean> {
    const { store, id, epoch } = this.target;
    return this.pending.length === 0 || store.append(id, epoch, [sealEntries(this.pending.splice(0))]);
  }
}

const hasOutwaited = (since: number | undefined): boolean =>
  since !== undefined && performance.now() - since > PATIENCE_MS;
