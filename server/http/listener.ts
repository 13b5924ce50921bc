import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { type Config, StartError } from "../config.ts";
import type { Metrics } from "../metrics.ts";
import { householdOf } from "./caller.ts";

/** A request that dribbles in is dropped. An idle connection outlives a proxy's, so that the proxy closes first. */
const TIMEOUTS = {
  headersTimeout: 10_000,
  requestTimeout: 30_000,
  connectionsCheckingInterval: 2000,
  keepAliveTimeout: 65_000,
};
/** Beside its game socket, a browser keeps up to six connections for files. */
const CONNECTIONS_PER_SOCKET = 7;

/** Connections that never send a request meet no other limit, and would use up the process's file descriptors. */
function limitConnections(server: Server, most: number, metrics: Metrics): void {
  const counts = new Map<string, number>();
  function count(address: string, change: number): number {
    const total = (counts.get(address) ?? 0) + change;
    if (total > 0) counts.set(address, total);
    else counts.delete(address);
    return total;
  }
  server.on("connection", (socket) => {
    const address = householdOf(socket.remoteAddress);
    socket.once("close", () => count(address, -1));
    if (count(address, 1) <= most) return;
    metrics.refused("too-many-connections");
    socket.destroy();
  });
}

export function createListener({ trustProxy, maxConnectionsPerAddress }: Config, metrics: Metrics): Server {
  const server = createServer(TIMEOUTS);
  // Behind a proxy, every connection is the proxy's.
  if (trustProxy === 0) limitConnections(server, CONNECTIONS_PER_SOCKET * maxConnectionsPerAddress, metrics);
  return server;
}

export const portOf = (server: Server) => (server.address() as AddressInfo).port;

export async function listen(server: Server, host: string, port: number, flag: string): Promise<void> {
  try {
    await once(server.listen({ host, port, backlog: 4096 }), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") throw new StartError(`Port ${port} is taken. Choose another with ${flag}.`);
    throw new StartError(`Cannot listen on ${host}, port ${port} (${message}).`);
  }
}
