// Who a request is from, and what it asks for.
import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import type { Config } from "../config.ts";
import { failure } from "./failures.ts";

/**
 * The address that limits count by. Each trusted proxy appends its caller to X-Forwarded-For, so the list is read from
 * the right: what stands further left is the client's own claim. Colyseus's `context.ip` believes that claim.
 */
export function addressOf(request: IncomingMessage, { trustProxy }: Config): string {
  const forwarded = String(request.headers["x-forwarded-for"] ?? "").split(",");
  const hops = [request.socket.remoteAddress ?? "", ...forwarded.reverse()].slice(0, trustProxy + 1);
  return householdOf(hops.map((hop) => hop.trim()).findLast((hop) => ipaddr.isValid(hop)));
}

export function householdOf(ip = ""): string {
  if (!ipaddr.isValid(ip)) return "unknown";
  const address = ipaddr.process(ip);
  // One IPv6 household has a whole /64 to pick from.
  return address instanceof ipaddr.IPv6 ? `${address.toNormalizedString().split(":", 4).join(":")}::/64` : `${address}`;
}

/** Browsers name the page behind every POST and socket. Other programs send no Origin, and are welcome. */
export function refuseOtherSites({ headers }: IncomingMessage, { publicUrl }: Config): void {
  const { origin, host } = headers;
  if (origin === undefined || origin === publicUrl?.origin) return;
  if (origin === `http://${host}` || origin === `https://${host}`) return;
  throw failure("other-site", "only this server's own page may do that; behind a proxy, set --public-url");
}

/** A proxy may strip the sub-path of `--public-url` or pass it on. */
export function stripSubPath(request: IncomingMessage, { publicUrl }: Config): void {
  const subPath = publicUrl?.pathname.slice(0, -1);
  if (!subPath || !request.url?.startsWith(subPath)) return;
  const rest = request.url.slice(subPath.length);
  if (/^([/?]|$)/.test(rest)) request.url = rest.replace(/^\/?/, "/");
}
