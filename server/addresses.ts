import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import type { Config } from "./config.ts";

const EVERY_INTERFACE = ["0.0.0.0", "::"];
const LOOPBACK = /^(localhost$|127\.|::1$)/;
/** Bridges for containers and virtual machines, which a friend's phone cannot reach. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vbox)/i;

const urlOf = (host: string, port: number) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

/** Where the server is opened on its own machine. */
export function localAddress({ host }: Config, port: number): string {
  return urlOf(EVERY_INTERFACE.includes(host) ? "localhost" : host, port);
}

/** Where other people can open it, the likeliest first. */
export function sharedAddresses({ host, publicUrl }: Config, port: number, interfaces = networkInterfaces()): string[] {
  if (publicUrl) return [publicUrl.href];
  if (!EVERY_INTERFACE.includes(host)) return LOOPBACK.test(host) ? [] : [urlOf(host, port)];
  const isHomeNetwork = (address: string) => Number(address.startsWith("192.168."));
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) => (VIRTUAL_INTERFACE.test(name) ? [] : entries))
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    .map(({ address }) => address)
    .sort((a, b) => isHomeNetwork(b) - isHomeNetwork(a))
    .map((address) => urlOf(address, port));
}
