import { readConfig } from "../config.ts";
import { createLog } from "../log.ts";
import { startServer } from "../server.ts";
import { tempFolder } from "./built-server.ts";

/**
 * The server inside the test's own process, from source and with a blank page, so that it needs no build.
 * Colyseus's matchmaker is a singleton: stop one server before starting the next.
 */
export async function startLocalServer({ args = [] as string[], data = tempFolder(), port = 0 } = {}) {
  const flags = ["--host", "127.0.0.1", "--port", String(port), "--data", data, "--log-level", "error", ...args];
  const config = readConfig(flags, {});
  const server = await startServer(config, createLog(config.logLevel), {
    build: "test",
    html: "<head></head>",
    files: (_request, _response, next) => next(),
  });
  return { ...server, url: `http://127.0.0.1:${server.port}`, data };
}
