import { hash, randomBytes } from "node:crypto";
import { PLAYER_IDS, type PlayerId } from "../../shared/core/players.ts";
import type { Keys } from "../store/format.ts";

/** Only to tell them why: a removed seat that is forgotten opens nothing either. */
const REMOVALS_REMEMBERED = 16;

/** 128 random bits, safe in a URL. Room ids, invites and seats are all these. */
export const newSecret = (): string => randomBytes(16).toString("base64url");

const digest = (secret: string): string => hash("sha256", secret, "base64url");

export const createKeys = (): Keys => ({ invite: newSecret(), seats: {}, removed: [] });

/** Compares hashes, so that the time taken says nothing about the invite. */
export const isInvite = (keys: Keys, invite: string): boolean => digest(invite) === digest(keys.invite);

export function seatOwner(keys: Keys, seat: string): PlayerId | undefined {
  const hashed = digest(seat);
  return PLAYER_IDS.find((id) => keys.seats[id] === hashed);
}

export const wasRemoved = (keys: Keys, seat: string): boolean => keys.removed.includes(digest(seat));

/** The secret is given out once. Only its hash is kept. */
export function issueSeat(keys: Keys, id: PlayerId): string {
  const seat = newSecret();
  keys.seats[id] = digest(seat);
  return seat;
}

export function markRemoved(keys: Keys, id: PlayerId): void {
  const hashed = keys.seats[id];
  if (hashed) keys.removed = [...keys.removed, hashed].slice(-REMOVALS_REMEMBERED);
}
