import { startProgram, tempFolder } from "../../server/testing/built-server.ts";
import { freePort } from "../../server/testing/ports.ts";

/** A Redis of the test's own, set up as docker-compose.yml sets it up. */
export async function startRedis() {
  const port = await freePort();
  const settings = `--bind 127.0.0.1 --port ${port} --appendonly yes --appendfsync always`.split(" ");
  const start = (folder: string) => startProgram(["redis-server", ...settings, "--dir", folder], /Ready to accept/);
  let folder = tempFolder();
  let program = await start(folder);
  return {
    url: `redis://127.0.0.1:${port}`,
    stop: () => program.stop("SIGKILL"),
    signal: (signal: NodeJS.Signals) => program.child.kill(signal),
    async start({ empty = false } = {}) {
      if (empty) folder = tempFolder();
      program = await start(folder);
    },
  };
}
