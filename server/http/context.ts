import type { IncomingMessage } from "node:http";
import type { Logger } from "pino";
import { LIMITS } from "../../shared/core/limits.ts";
import type { ServerInfo } from "../../shared/match/protocol.ts";
import type { Admission } from "../admission.ts";
import type { Backend } from "../backend.ts";
import type { Config } from "../config.ts";
import type { Metrics } from "../metrics.ts";
import type { defineMatchRoom } from "../rooms/index.ts";
import { addressOf, refuseOtherSites } from "./caller.ts";
import { failure } from "./failures.ts";

/** What the routes and the socket gate work with. */
export interface Context {
  config: Config;
  log: Logger;
  metrics: Metrics;
  backend: Backend;
  admission: Admission;
  matches: ReturnType<typeof defineMatchRoom>;
  info(): ServerInfo;
  draining: boolean;
}

export function requireService({ draining, backend }: Context): void {
  if (draining) throw failure("unavailable", "the server is stopping");
  if (!backend.reachable()) throw failure("unavailable", "the server cannot reach its store");
}

/** The checks that every API call, join and socket passes first. */
export async function admit(request: IncomingMessage, context: Context): Promise<void> {
  refuseOtherSites(request, context.config);
  requireService(context);
  // A body of unknown length may be the largest, and no more than that is ever kept.
  const { "content-length": length = 0, "transfer-encoding": chunked } = request.headers;
  const bodyBytes = chunked ? LIMITS.requestBytes : Math.min(Number(length), LIMITS.requestBytes);
  await context.admission.countRequest(addressOf(request, context.config), bodyBytes);
}
