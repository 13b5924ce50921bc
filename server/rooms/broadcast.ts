import type { Socket } from "node:net";
import { type Client, ClientState, getMessageBytes, Protocol } from "@colyseus/core";
import * as ws from "ws";
import type { GameEvent } from "../../shared/match/protocol.ts";

// ws exports its framer for broadcasts, and keeps the socket under each connection, but its types have neither.
const { Sender } = ws as unknown as { Sender: { frame(data: Uint8Array, options: object): Uint8Array[] } };
type Connection = ws.WebSocket & { _socket: Socket };

const BINARY = { fin: true, opcode: 2, mask: false };

/** Sends a turn's events and then its patch, framed once for all viewers and in one write to each. */
export function broadcast(clients: readonly Client[], events: readonly GameEvent[], patch?: Uint8Array): void {
  const news = events.length > 0 ? getMessageBytes.raw(Protocol.ROOM_DATA, "events", events) : undefined;
  const frames = news ? Sender.frame(news, BINARY) : [];
  if (patch) frames.push(...Sender.frame(patch, BINARY));
  if (frames.length === 0) return;
  const bytes = Buffer.concat(frames);
  for (let index = 0; index < clients.length; index++) {
    const client = clients[index];
    const connection = client.ref as Connection;
    if (client.state === ClientState.JOINED && connection.readyState === ws.WebSocket.OPEN)
      connection._socket.write(bytes);
    // One who is still joining will be sent the whole state instead of the patch.
    else if (news) client.enqueueRaw(news);
  }
}
