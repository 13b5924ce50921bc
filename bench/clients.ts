// Stock SDK clients, with no schema classes.
import { setTimeout as sleep } from "node:timers/promises";
import { Client, type Room } from "@colyseus/sdk";
import { WebSocket } from "ws";
import { type CreateOptions, type Identity, type Request, ROOM_NAME } from "../shared/match/protocol.ts";
import type { MatchState } from "../shared/state/match.ts";

export type Seat = Room<unknown, MatchState>;

function settle(room: Room): Seat {
  room.reconnection.enabled = false;
  room.onMessage("*", () => {});
  return room as Seat;
}

/** The host first, then the invited. */
export async function seatTeam(url: string, size: number, settings: CreateOptions["settings"]): Promise<Seat[]> {
  const team = [settle(await new Client(url).create(ROOM_NAME, { settings }))];
  const { invite } = (await team[0].request("whoami")) as Identity;
  while (team.length < size) team.push(settle(await new Client(url).joinById(team[0].roomId, { invite })));
  return team;
}

export async function watch(url: string, roomId: string): Promise<Seat> {
  const room = settle(await new Client(url).joinById(roomId));
  await new Promise((resolve) => room.onStateChange.once(resolve));
  return room;
}

/** It still takes every byte off its socket. Decoding them all would exhaust the generator before the server. */
export function stopDecoding(seat: Seat): void {
  seat.serializer.patch = () => [];
}

/** Likewise, for a seat that will ask nothing more: no message even reaches the SDK. */
export function stopListening(seat: Seat): void {
  const { ws } = seat.connection.transport as unknown as { ws: { onmessage: unknown } };
  ws.onmessage = null;
  // On Node 20 the socket is ws's, which copies each message unless it may hand over its own buffer.
  if (ws instanceof WebSocket) ws.binaryType = "nodebuffer";
}

/** Waits and tries again while the server says `too-fast`. */
export async function ask(seat: Seat, { type, ...payload }: Request): Promise<unknown> {
  for (;;) {
    try {
      return await seat.request(type, payload);
    } catch (error) {
      if ((error as { reason?: { code?: string } }).reason?.code !== "too-fast") throw error;
      await sleep(200);
    }
  }
}

export async function dismiss(seats: Seat[]): Promise<void> {
  await Promise.all(seats.map((seat) => seat.leave()));
}
