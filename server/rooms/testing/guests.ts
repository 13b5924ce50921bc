// A stock SDK client with no schema classes, as an outside program would use it.
import { Client, type Room } from "@colyseus/sdk";
import {
  type CreateOptions,
  type GameEvent,
  type Identity,
  type JoinOptions,
  ROOM_NAME,
} from "../../../shared/match/protocol.ts";
import type { MatchState } from "../../../shared/state/match.ts";

const PATIENCE_MS = 30_000;

export async function until<T>(condition: () => T | Promise<T>, patience = PATIENCE_MS): Promise<NonNullable<T>> {
  const giveUpAt = Date.now() + patience;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > giveUpAt) throw new Error(`Still waiting for ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

export type Guest = Awaited<ReturnType<typeof settleIn>>;

const open = new Set<Room>();

/** Waits for the first state. The SDK's own reconnection is off, so that a test decides when to come back. */
export async function settleIn(room: Room) {
  room.reconnection.enabled = false;
  open.add(room);
  const closed = new Promise<number>((resolve) => room.onLeave(resolve)).finally(() => open.delete(room));
  const guest = {
    room,
    roomId: room.roomId,
    get state(): MatchState {
      return room.state;
    },
    /** The latest `whoami`. */
    me: {} as Identity,
    events: [] as GameEvent[],
    /** Resolves with the close code. */
    closed,
    /** The reply, or the refusal. */
    ask: (type: string, payload?: unknown) =>
      room.request(type, payload).catch((error) => error.reason ?? Promise.reject(error)),
    /** Resolves once all that the server sent earlier has arrived. */
    catchUp: () => room.request("whoami"),
    /** As a lost network does, with no goodbye. */
    drop: () => {
      room.connection.close(3000);
      return closed;
    },
  };
  room.onMessage("whoami", (me) => (guest.me = me));
  room.onMessage("events", (events) => guest.events.push(...events));
  guest.me = await room.request("whoami");
  return guest;
}

export const hostMatch = async (server: { url: string }, options: CreateOptions = {}) =>
  settleIn(await new Client(server.url).create(ROOM_NAME, options));

export const joinMatch = async (server: { url: string }, roomId: string, options: JoinOptions = {}) =>
  settleIn(await new Client(server.url).joinById(roomId, options));

/** A host and invited players, in the order of their seats. */
export async function gatherTeam(server: { url: string }, size: number, settings: CreateOptions["settings"] = {}) {
  const team = [await hostMatch(server, { name: "Ada", settings })];
  while (team.length < size) team.push(await joinMatch(server, team[0].roomId, { invite: team[0].me.invite }));
  await Promise.all(team.map((guest) => guest.catchUp()));
  return team;
}

export async function leaveAll(): Promise<void> {
  await Promise.all([...open].map((room) => room.leave()));
}
