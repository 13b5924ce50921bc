// Guards on a room's sockets, below the level of messages. Nothing else touches the private parts of Colyseus's Room.
import type { EventEmitter } from "node:events";
import { type Client, ClientState, getMessageBytes, Protocol, type Room } from "@colyseus/core";
import { unpack } from "msgpackr";
import type { WebSocket } from "ws";
import { LIMITS } from "../../shared/core/limits.ts";
import { CloseCode } from "../../shared/match/protocol.ts";
import { joinShape } from "./options.ts";
import { type Visitor, visitorOf } from "./visitor.ts";

interface RoomInternals {
  _events: EventEmitter;
  _reservedSeats: object;
  /** Colyseus binds this to each client that has joined, and makes the result its socket's listener. */
  _onMessage: { bind(room: Room, client: Client): (frame: Buffer) => void };
  _reserveSeat(sessionId: string, options: unknown, ...rest: unknown[]): Promise<boolean>;
}

/** WebSocket's own codes. */
const PROTOCOL_ERROR = 1002;
const TOO_BIG = 1009;

/** How a `send` of a cursor begins. */
export const CURSOR_HEAD = [...getMessageBytes.raw(Protocol.ROOM_DATA, "cursor")];
/** Enough for two numbers and their names. So few bytes are too little work to be worth counting. */
const CURSOR_BYTES = 40;
const isCursor = (frame: Buffer): boolean =>
  frame.length > CURSOR_HEAD.length &&
  frame.length <= CURSOR_BYTES &&
  CURSOR_HEAD.every((byte, at) => frame[at] === byte);

export interface Door {
  isHost(visitor: Visitor): boolean;
  dismiss(visitor: Visitor, code: number): void;
  /** Cursors are nineteen frames in twenty, so they skip Colyseus's dispatch. */
  onCursor(visitor: Visitor, payload: unknown): void;
}

/**
 * Meters every frame before Colyseus decodes it, and catches what its decoder throws, which would end the process.
 * `maxMessagesPerSecond` counts no bytes, and closes with a code that does not say why.
 */
export function guardFrames(room: Room, door: Door): void {
  const internals = room as unknown as RoomInternals;
  const colyseus = internals._onMessage;

  function passOn(visitor: Visitor, frame: Buffer, receive: (frame: Buffer) => void): void {
    const { bytes, work } = visitor.allowed;
    const began = performance.now();
    if (frame.length > LIMITS.guestMessageBytes && !door.isHost(visitor)) door.dismiss(visitor, TOO_BIG);
    else if (bytes.take(frame.length, began)) receive(frame);
    else door.dismiss(visitor, CloseCode.flooding);
    work.chargeSince(began);
  }

  // A client is slow to read, as Colyseus deletes one of its fields, so its visitor is looked up once.
  function listenTo(client: Client) {
    const visitor = visitorOf(client);
    if (!visitor) return () => {};
    const receive = colyseus.bind(room, client);
    const { frames } = visitor.allowed;
    const { onCursor } = door;
    return (frame: Buffer) => {
      if (visitor.hasGone) return;
      if (!frames.take()) return door.dismiss(visitor, CloseCode.flooding);
      try {
        if (isCursor(frame)) onCursor(visitor, unpack(frame, { start: CURSOR_HEAD.length }));
        else passOn(visitor, frame, receive);
      } catch {
        door.dismiss(visitor, PROTOCOL_ERROR);
      }
    };
  }

  internals._onMessage = { bind: (_room, client) => listenTo(client) };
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
