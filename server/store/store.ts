/** The texts that make up one saved match. A store never looks inside them. */
export interface Save {
  snapshot: string;
  /** What has happened since the snapshot, oldest first. */
  journal: string[];
}

/** A new match writes with this epoch, without a claim. */
export const FIRST_EPOCH = 0;

/**
 * Saved matches by room id. Each method is atomic, and rejects when the store fails.
 *
 * Only the latest claim on a save may write to it: a write with an older epoch changes nothing and answers false.
 * That keeps a copy of the match in a stalled process from overwriting the copy that took its place.
 */
export interface Store {
  /** Changes nothing, not even the time of last use. */
  read(id: string): Promise<Save | undefined>;
  /** Raises the epoch, and gives it with the save as it stands. Counts as use. */
  claim(id: string): Promise<(Save & { epoch: number }) | undefined>;
  /** Makes the save if there is none, and empties its journal. Counts as use. */
  writeSnapshot(id: string, epoch: number, snapshot: string): Promise<boolean>;
  /** Rejects where there is no save to add to. */
  append(id: string, epoch: number, entries: string[]): Promise<boolean>;
  /** Deletes the saves last used before a time, in milliseconds since 1970. */
  expire(usedBefore: number): Promise<void>;
  /** Roughly how much the saves take. */
  bytes(): Promise<number>;
  /** Rejects when the store cannot be reached. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
