// A connection with no SDK behind it, which sends exact bytes and reads only if it is told to.
import { once } from "node:events";
import { Protocol } from "@colyseus/core";
import { WebSocket } from "ws";
import type { JoinOptions } from "../../../shared/match/protocol.ts";
import { matchmake } from "../../testing/probes.ts";

export async function openBareSocket(server: { url: string }, roomId: string, options: JoinOptions = {}) {
  const { processId, sessionId, error } = await matchmake(server, `joinById/${roomId}`, options);
  if (error) throw new Error(error);
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/${processId}/${roomId}?sessionId=${sessionId}`);
  const received: Buffer[] = [];
  socket.on("message", (frame: Buffer) => received.push(frame));
  const closed = new Promise<number>((resolve) => socket.on("close", resolve).on("error", () => {}));
  await once(socket, "message");

  /** Resolves once the server has read all that was sent before, or has closed the connection. */
  function roundTrip(): Promise<unknown> {
    socket.ping();
    return Promise.race([new Promise((resolve) => socket.once("pong", resolve)), closed]);
  }
  function acknowledgeJoin(): Promise<unknown> {
    socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
    return roundTrip();
  }
  return { socket, sessionId, received, closed, roundTrip, acknowledgeJoin };
}
