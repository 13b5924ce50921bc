import { createServer, type Server } from "node:http";
import type { Socket } from "node:net";
import { matchMaker } from "@colyseus/core";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export type Metrics = ReturnType<typeof createMetrics>;

/** The figures of this process alone: Prometheus adds processes up. */
export function createMetrics() {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `hearthmaze_${name}`, help, registers: [registry] });

  const rooms = new Gauge(named("rooms", "Matches in memory"));
  const clients = new Gauge(named("clients", "Open game sockets"));
  const lateness = new Histogram({
    ...named("tick_lateness_seconds", "How long after it was due a turn of ticks ran"),
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1],
  });
  const bytes = new Counter({ ...named("socket_bytes_total", "Bytes over game sockets"), labelNames: ["direction"] });
  const refusals = new Counter({ ...named("refusals_total", "Refused commands and requests"), labelNames: ["code"] });
  const saveFailures = new Counter(named("save_failures_total", "Writes that the store did not take"));

  // Node counts each socket's bytes anyway, so they are read at a scrape and at the close, and a patch pays nothing.
  const counted = new Map<Socket, { sent: number; received: number }>();
  function countBytes(socket: Socket) {
    const before = counted.get(socket) ?? { sent: 0, received: 0 };
    const now = { sent: Math.max(before.sent, socket.bytesWritten), received: socket.bytesRead };
    for (const direction of ["sent", "received"] as const) bytes.inc({ direction }, now[direction] - before[direction]);
    counted.set(socket, now);
  }

  function scrape(): Promise<string> {
    for (const socket of counted.keys()) countBytes(socket);
    rooms.set(matchMaker.stats.local.roomCount);
    clients.set(counted.size);
    return registry.metrics();
  }

  return {
    tickLate: (ms: number) => lateness.observe(ms / 1000),
    refused: (code: string) => refusals.inc({ code }),
    saveFailed: () => saveFailures.inc(),

    watchSocket(socket: Socket) {
      countBytes(socket);
      socket.once("close", () => {
        countBytes(socket);
        counted.delete(socket);
      });
    },

    /** A server of its own, so that the figures are never on the public port. */
    createServer(): Server {
      collectDefaultMetrics({ register: registry });
      return createServer(async (request, response) => {
        if (request.url !== "/metrics") return response.writeHead(404).end();
        const figures = await scrape();
        response.writeHead(200, { "Content-Type": registry.contentType }).end(figures);
      });
    },
  };
}
