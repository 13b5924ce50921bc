import { isDeepStrictEqual } from "node:util";
import { CloseCode, matchMaker } from "@colyseus/core";
import { LIMITS } from "../../shared/core/limits.ts";
import { type ListedMatch, ROOM_NAME } from "../../shared/match/protocol.ts";
import { failure } from "../http/failures.ts";
import { restore, UnreadableSave } from "../store/format.ts";
import type { Save } from "../store/store.ts";
import { MatchRoom, Revival } from "./match-room.ts";
import type { RoomServices } from "./services.ts";

const HOUR_MS = 3_600_000;
const MOST_LISTED = 24;

export interface Matches {
  /** Brings a saved match into memory, here or in a process that was quicker. False if there is no such match. */
  revive(roomId: string): Promise<boolean>;
  /** The listed matches of every process, the busiest first. */
  list(): Promise<ListedMatch[]>;
  /** Closes this process's copy of a match without saving it, because another has taken its place. */
  displace(roomId: string): void;
  close(): void;
}

/** Registers the room with Colyseus's matchmaker. */
export function defineMatchRoom(services: RoomServices): Matches {
  const { store, log } = services;
  /** Until their last snapshot is written, which is after the matchmaker has let go of them. */
  const rooms = new Map<string, MatchRoom>();
  const revivals = new Map<string, Promise<boolean>>();

  class ServedMatchRoom extends MatchRoom {
    protected readonly services = services;
  }
  matchMaker.defineRoomType(ROOM_NAME, ServedMatchRoom).on("create", (room) => {
    rooms.set(room.roomId, room);
    void room.disposed.then(() => rooms.delete(room.roomId));
  });

  function readSave(roomId: string, save: Save) {
    try {
      return restore(save);
    } catch (err) {
      if (!(err instanceof UnreadableSave)) throw err;
      log.warn({ err, room: roomId }, "a save cannot be read, and is left as it is");
      throw failure(err.kind, err.message);
    }
  }

  async function bringBack(roomId: string): Promise<boolean> {
    if (await matchMaker.getRoomById(roomId)) return true;
    const closing = rooms.get(roomId);
    if (closing) await Promise.all([closing.disposed, closing.disconnect(CloseCode.SERVER_SHUTDOWN)]);
    const save = await store.read(roomId);
    if (!save) return false;
    const snapshot = readSave(roomId, save);

    const revival = new Revival(roomId);
    await matchMaker.handleCreateRoom(ROOM_NAME, { revival });
    const { room } = revival;
    if (!room || rooms.get(roomId) !== room) return true;
    // Only the copy that won the listing claims the save. A loser's later claim would shut the winner out.
    try {
      const claimed = await store.claim(roomId);
      if (!claimed) throw failure("not-found", "this match has expired");
      // A copy that was still alive may have written between the read and the claim.
      const { epoch, ...latest } = claimed;
      room.open(isDeepStrictEqual(latest, save) ? snapshot : readSave(roomId, latest), epoch);
      return true;
    } catch (error) {
      room.abandon();
      throw error;
    }
  }

  function expireSaves(): void {
    store.expire(Date.now() - LIMITS.saveDays * 24 * HOUR_MS).catch((err) => log.error({ err }, "old saves were kept"));
  }
  expireSaves();
  const expiry = setInterval(expireSaves, HOUR_MS).unref();

  return {
    revive(roomId) {
      const revival = revivals.get(roomId) ?? bringBack(roomId).finally(() => revivals.delete(roomId));
      revivals.set(roomId, revival);
      return revival;
    },
    async list() {
      const entries = await matchMaker.query<MatchRoom>({ name: ROOM_NAME });
      const crowd = ({ players, spectators }: ListedMatch) => players.length + spectators;
      const listed = entries.flatMap(({ metadata }) => metadata?.listing ?? []);
      return listed.sort((a, b) => crowd(b) - crowd(a)).slice(0, MOST_LISTED);
    },
    displace: (roomId) => rooms.get(roomId)?.abandon(),
    close: () => clearInterval(expiry),
  };
}
