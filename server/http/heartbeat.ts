import type { Socket } from "node:net";
import type { WebSocket } from "ws";
import { LIMITS } from "../../shared/core/limits.ts";

const CHECK_MS = 1500;

/** A socket's counts of bytes at the last check. */
interface Pulse {
  socket: Socket;
  read: number;
  written: number;
  silentMs: number;
}

/**
 * Pings a connection that is quiet either way, which keeps proxies from closing it, and cuts off one that stays silent.
 * Colyseus's own heartbeat pings every connection, however busy.
 */
export class Heartbeat {
  private readonly pulses = new Map<WebSocket, Pulse>();
  /** One for all, because each waking of an idle process costs more than a ping. */
  private readonly timer = setInterval(() => this.check(), CHECK_MS);

  watch(connection: WebSocket, socket: Socket): void {
    this.pulses.set(connection, { socket, read: 0, written: 0, silentMs: 0 });
    socket.once("close", () => this.pulses.delete(connection));
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private check(): void {
    for (const [connection, pulse] of this.pulses) {
      const { bytesRead, bytesWritten } = pulse.socket;
      pulse.silentMs = bytesRead === pulse.read ? pulse.silentMs + CHECK_MS : 0;
      if (pulse.silentMs >= LIMITS.silentSeconds * 1000) connection.terminate();
      else if (pulse.silentMs > 0 || bytesWritten === pulse.written) connection.ping();
      pulse.read = bytesRead;
      pulse.written = bytesWritten;
    }
  }
}
