import { resolve } from "node:path";
import { parseArgs } from "node:util";
import envPaths from "env-paths";
import { z } from "zod";
import { LIMITS } from "../shared/core/limits.ts";

/** A mistake in how the server was started. Its message is the one line that the operator sees. */
export class StartError extends Error {}

const whole = (least: number, most = 1e9) => {
  const error = `a whole number from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number(error).min(least, error).max(most, error));
};
const port = whole(0, 65_535);
const text = z.string().min(1, "a value");

const publicUrl = z
  .url({ protocol: /^https?$/, error: "an address such as https://example.org/games/hearth/" })
  .transform((address) => new URL(address))
  .refine((url) => /^[\w./~%-]+$/.test(url.pathname) && !url.pathname.includes("//"), "a plain path")
  .refine((url) => !/^\/(m|api|assets|matchmake|healthz)(\/|$)/.test(url.pathname), "a path that is not the game's own")
  .transform((url) => new URL(url.pathname.replace(/\/?$/, "/"), url.origin));

const redisUrl = z.url({ protocol: /^rediss?$/, error: "an address such as redis://localhost:6379" });
const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
const logLevel = z.enum(LOG_LEVELS, `one of ${LOG_LEVELS.join(", ")}`);
const defaultData = envPaths("hearthmaze", { suffix: "" }).data;

const option = <Value>(env: string, argument: string, schema: z.ZodType<Value>, help: string) => ({
  env,
  argument,
  schema,
  help,
});
const limit = (env: string, standard: number, help: string) => option(env, "N", whole(1).default(standard), help);

/** Each key is a flag: `publicUrl` is `--public-url`. */
const OPTIONS = {
  port: option("PORT", "N", port.default(2567), "Port for the page, the API and the socket"),
  host: option("HOST", "ADDRESS", text.default("0.0.0.0"), "Address to listen on"),
  data: option("DATA_DIR", "DIR", text.transform((dir) => resolve(dir)).default(defaultData), "Folder for saves"),
  publicUrl: option("PUBLIC_URL", "URL", publicUrl.optional(), "Address that players open, sub-path included"),
  redis: option("REDIS_URL", "URL", redisUrl.optional(), "Keep saves in Redis, and share it with other processes"),
  trustProxy: option("TRUST_PROXY", "N", whole(0, 9).default(0), "Proxies in front whose X-Forwarded-For is believed"),
  metricsPort: option("METRICS_PORT", "N", port.optional(), "Serve Prometheus metrics on this port"),
  metricsHost: option("METRICS_HOST", "ADDRESS", text.default("127.0.0.1"), "Address for the metrics port"),
  logLevel: option("LOG_LEVEL", "LEVEL", logLevel.default("info"), LOG_LEVELS.join(", ")),
  maxRooms: limit("MAX_ROOMS", LIMITS.roomsPerServer, "Matches in memory, over all processes"),
  maxRoomsPerAddress: limit("MAX_ROOMS_PER_ADDRESS", LIMITS.roomsPerAddress, "Matches in memory for one address"),
  maxConnectionsPerAddress: limit(
    "MAX_CONNECTIONS_PER_ADDRESS",
    LIMITS.connectionsPerAddress,
    "Sockets for one address",
  ),
  maxRequestsPerMinute: limit(
    "MAX_REQUESTS_PER_MINUTE",
    LIMITS.requestsPerMinute,
    "API calls and joins for one address",
  ),
  maxNewRoomsPerHour: limit("MAX_NEW_ROOMS_PER_HOUR", LIMITS.newRoomsPerHour, "New matches for one address"),
};

export type Config = { [Key in keyof typeof OPTIONS]: z.output<(typeof OPTIONS)[Key]["schema"]> };

const flagOf = (key: string) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function parseFlags(args: string[]): Record<string, unknown> {
  const valued = Object.fromEntries(Object.keys(OPTIONS).map((key) => [flagOf(key), { type: "string" as const }]));
  try {
    const switches = { help: { type: "boolean", short: "h" }, version: { type: "boolean", short: "v" } } as const;
    return parseArgs({ args, options: { ...valued, ...switches } }).values;
  } catch (error) {
    throw new StartError(`${(error as Error).message.split(/\.\s/)[0]}. See hearthmaze --help.`);
  }
}

/** `--help` or `--version`, if the command line asks for one of them. */
export function askedFor(args: string[]): "help" | "version" | undefined {
  const flags = parseFlags(args);
  return (["help", "version"] as const).find((name) => flags[name]);
}

/** A flag wins over its environment variable. An empty variable counts as unset, which is how Compose passes one. */
export function readConfig(args: string[], environment: NodeJS.ProcessEnv = process.env): Config {
  const flags = parseFlags(args);
  const entries = Object.entries(OPTIONS).map(([key, { env, schema }]) => {
    const flag = flagOf(key);
    const parsed = schema.safeParse(flags[flag] ?? (environment[env] || undefined));
    if (parsed.success) return [key, parsed.data];
    throw new StartError(`${flag in flags ? `--${flag}` : env} needs ${parsed.error.issues[0].message}.`);
  });
  return Object.fromEntries(entries);
}

export const isRunByNpm = () => ["start", "npx"].includes(process.env.npm_lifecycle_event ?? "");

export function helpText(): string {
  const rows = Object.entries(OPTIONS).map(([key, { env, argument, schema, help }]) => {
    const standard = schema.parse(undefined);
    const fallback = standard === undefined ? "" : `; default ${standard}`;
    return `  --${flagOf(key)} ${argument}\n      ${help} (${env}${fallback})`;
  });
  return ["Usage: hearthmaze [options]", "", "Serves the game.", "", ...rows, "  --help, --version"].join("\n");
}
