import { onTestFinished } from "vitest";
import { type BuiltServer, startBuiltServer } from "../../server/testing/built-server.ts";
import { freePort } from "../../server/testing/ports.ts";
import { metric } from "../../server/testing/probes.ts";
import { startBalancer } from "./nginx.ts";
import { startRedis } from "./redis.ts";

/** What `docker compose up --scale game=2` starts, on loopback, until the end of the test. */
export async function startCluster(flags: string[] = []) {
  const redis = await startRedis();
  const [port, gamePort] = [await freePort(), await freePort()];
  const hosts = ["127.0.0.2", "127.0.0.3"];
  const args = ["--redis", redis.url, "--trust-proxy", "1", "--metrics-port", "0", ...flags];
  const games: BuiltServer[] = await Promise.all(hosts.map((host) => startBuiltServer({ host, port: gamePort, args })));
  const nginx = await startBalancer(port, gamePort, hosts);
  onTestFinished(async () => {
    await Promise.all([nginx, ...games].map((program) => program.stop("SIGKILL")));
    await redis.stop();
  });

  return {
    url: `http://127.0.0.1:${port}`,
    port,
    redis,
    nginx,
    games,
    /** How many matches each process has in memory. */
    rooms: () => Promise.all(games.map((game) => metric(game, "rooms"))),
  };
}
