import type { Socket } from "node:net";
import type { WebSocket } from "ws";
import { LIMITS } from "../../shared/core/limits.ts";

const CHECK_MS = 1500;

/**
 * Pings a connection that is quiet either way, which keeps proxies from closing it, and cuts off one that stays silent.
 * Colyseus's own heartbeat pings every connection, however busy, and all in the same instant.
 */
export function keepAlive(connection: WebSocket, socket: Socket): void {
  let [read, written, silentMs] = [0, 0, 0];
  const timer = setInterval(() => {
    const { bytesRead, bytesWritten } = socket;
    silentMs = bytesRead === read ? silentMs + CHECK_MS : 0;
    if (silentMs >= LIMITS.silentSeconds * 1000) connection.terminate();
    else if (bytesRead === read || bytesWritten === written) connection.ping();
    [read, written] = [bytesRead, bytesWritten];
  }, CHECK_MS);
  socket.once("close", () => clearInterval(timer));
}
