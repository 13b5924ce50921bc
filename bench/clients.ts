// Stock SDK clients, with no schema classes.
import { setTimeout as sleep } from "node:timers/promises";
import { Client, type Room } from "@colyseus/sdk";
import { LIMITS } from "../shared/core/limits.ts";
import { type CreateOptions, type Identity, type Request, ROOM_NAME } from "../shared/match/protocol.ts";
import type { MatchState } from "../shared/state/match.ts";
import { cursorAt, type Load } from "./loads.ts";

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

/** Moves each seat's cursor as often as the page would, each at its own moment. Returns how to stop. */
export function waveCursors(seats: Seat[], load: Load): () => void {
  const gap = 1000 / LIMITS.cursorsPerSecond;
  const timers = seats.map((seat, player) =>
    setTimeout(() => {
      timers[player] = setInterval(() => seat.send("cursor", cursorAt(load, player, performance.now() / 1000)), gap);
    }, Math.random() * gap),
  );
  return () => timers.forEach(clearInterval);
}

export async function dismiss(seats: Seat[]): Promise<void> {
  await Promise.all(seats.map((seat) => seat.leave()));
}
