import type { Server as HttpServer } from "node:http";
import type { Socket } from "node:net";
import { matchMaker, Server } from "@colyseus/core";
import type { Logger } from "pino";
import { WebSocket } from "ws";
import { sharedAddresses } from "./addresses.ts";
import { Admission } from "./admission.ts";
import { openBackend } from "./backend.ts";
import type { Config } from "./config.ts";
import { createApp } from "./http/app.ts";
import type { Context } from "./http/context.ts";
import { createListener, listen, portOf } from "./http/listener.ts";
import type { Site } from "./http/site.ts";
import { GatedTransport } from "./http/sockets.ts";
import { asConsole } from "./log.ts";
import { createMetrics } from "./metrics.ts";
import { defineMatchRoom } from "./rooms/index.ts";

// Colyseus reads the global WebSocket at every reconnection, and Node 20 has none.
Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });

export interface RunningServer {
  port: number;
  metricsPort?: number;
  /** Saves every match and closes everything. */
  stop(): Promise<void>;
}

export async function startServer(config: Config, log: Logger, site: Site): Promise<RunningServer> {
  const backend = await openBackend(config, log);
  const metrics = createMetrics();
  const transport = new GatedTransport();
  const colyseus = new Server({
    transport,
    presence: backend.presence,
    driver: backend.driver,
    logger: asConsole(log),
    gracefullyShutdown: false,
    // A room is made where its request lands. The proxy spreads requests, and a dead process is never waited for.
    selectProcessIdToCreateRoom: async () => matchMaker.processId,
  });
  const matches = defineMatchRoom({ store: backend.store, log, metrics });
  await matchMaker.accept();
  await backend.watch?.(matches.displace);

  const http = createListener(config, metrics);
  const context: Context = {
    config,
    log,
    metrics,
    backend,
    matches,
    admission: new Admission(config, backend.presence),
    info: () => ({ build: site.build, addresses: sharedAddresses(config, portOf(http)) }),
    draining: false,
  };
  http.on("request", createApp(context, site));
  http.on("upgrade", (request, socket, head) => {
    if (!site.upgrade?.(request, socket, head)) transport.upgrade(request, socket as Socket, head, context);
  });
  await listen(http, config.host, config.port, "--port");

  let metricsServer: HttpServer | undefined;
  if (config.metricsPort !== undefined) {
    metricsServer = metrics.createServer();
    await listen(metricsServer, config.metricsHost, config.metricsPort, "--metrics-port");
  }

  async function stop() {
    if (context.draining) return;
    context.draining = true;
    await colyseus.gracefullyShutdown(false);
    matches.close();
    await backend.store.close();
    for (const server of [http, metricsServer]) server?.close().closeAllConnections();
  }

  return { port: portOf(http), metricsPort: metricsServer && portOf(metricsServer), stop };
}
