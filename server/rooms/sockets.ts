// Guards on a room's sockets, below the level of messages. Nothing else touches the private parts of Colyseus's Room.
import type { EventEmitter } from "node:events";
import { type Client, ClientState, type Room } from "@colyseus/core";
import type { WebSocket } from "ws";
import { LIMITS } from "../../shared/core/limits.ts";
import { CloseCode } from "../../shared/match/protocol.ts";
import { joinShape } from "./options.ts";
import type { Visitor } from "./visitor.ts";

interface RoomInternals {
  _events: EventEmitter;
  _reservedSeats: object;
  _onMessage(client: Client, frame: Buffer): void;
  _reserveSeat(sessionId: string, options: unknown, ...rest: unknown[]): Promise<boolean>;
}

/** WebSocket's own codes. */
const PROTOCOL_ERROR = 1002;
const TOO_BIG = 1009;

export interface Door {
  visitorOf(client: Client): Visitor | undefined;
  isHost(visitor: Visitor): boolean;
  dismiss(visitor: Visitor, code: number): void;
}

/**
 * Meters every frame before Colyseus decodes it, and catches what its decoder throws, which would end the process.
 * `maxMessagesPerSecond` counts no bytes, and closes with a code that does not say why.
 */
export function guardFrames(room: Room, door: Door): void {
  const internals = room as unknown as RoomInternals;
  const receive = internals._onMessage.bind(room);
  internals._onMessage = (client, frame) => {
    const visitor = door.visitorOf(client);
    if (!visitor) return;
    const { frames, bytes, work } = visitor.allowed;
    if (frame.length > LIMITS.guestMessageBytes && !door.isHost(visitor)) return door.dismiss(visitor, TOO_BIG);
    if (!frames.take() || !bytes.take(frame.length)) return door.dismiss(visitor, CloseCode.flooding);
    const began = performance.now();
    try {
      receive(client, frame);
    } catch {
      door.dismiss(visitor, PROTOCOL_ERROR);
    }
    work.chargeSince(began);
  };
}

/** An unused reservation must neither hold whatever its client posted, nor keep a closed room from being saved. */
export function tameReservations(room: Room): void {
  const internals = room as unknown as RoomInternals;
  const reserve = internals._reserveSeat.bind(room);
  // The copy lets go of any longer text that a name was cut from.
  internals._reserveSeat = (sessionId, options, ...rest) =>
    reserve(sessionId, structuredClone(joinShape.safeParse(options).data ?? {}), ...rest);

  const disconnect = room.disconnect.bind(room);
  room.disconnect = (code) => {
    const disconnected = disconnect(code);
    internals._reservedSeats = {};
    setImmediate(() => internals._events.emit("dispose"));
    return disconnected;
  };
}

/** All that is sent to a viewer who has stopped reading, or who never acknowledged the join, piles up in memory. */
export function cutOffIfStalled({ client, arrivedAt }: Visitor): void {
  const socket = client.ref as WebSocket;
  const neverJoined = client.state === ClientState.JOINING && performance.now() - arrivedAt > LIMITS.joinSeconds * 1000;
  if (neverJoined || socket.bufferedAmount > LIMITS.unreadBytes) socket.terminate();
}
