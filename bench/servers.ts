import { fileURLToPath } from "node:url";
import { type Program, startBuiltServer, startProgram, UNLIMITED } from "../server/testing/built-server.ts";

export type Contender = "ours" | "stock" | "empty";

export interface Served extends Program {
  url: string;
  port: number;
  metricsUrl: string;
}

const BASELINE_SERVER = fileURLToPath(new URL("./baselines/server.ts", import.meta.url));

const served = (program: Program, port: number, metricsPort?: number): Served => ({
  ...program,
  port,
  url: `http://127.0.0.1:${port}`,
  metricsUrl: `http://127.0.0.1:${metricsPort}/metrics`,
});

async function serve(contender: Contender, env?: NodeJS.ProcessEnv): Promise<Served> {
  if (contender === "ours") {
    const args = ["--metrics-port", "0", ...UNLIMITED];
    const server = await startBuiltServer({ args, env });
    return served(server, server.port, server.metricsPort);
  }
  const program = await startProgram([process.execPath, "--import", "tsx", BASELINE_SERVER, contender], /"port"/, env);
  const { port, metricsPort } = JSON.parse(program.output.find((line) => line.includes('"port"')) as string);
  return served(program, port, metricsPort);
}

/** Runs `use` against a server in a process of its own. The game's is the built one, with saving on. */
export async function withServer<T>(
  contender: Contender,
  use: (server: Served) => Promise<T>,
  env?: NodeJS.ProcessEnv,
) {
  const server = await serve(contender, env);
  try {
    return await use(server);
  } finally {
    await server.stop("SIGKILL");
  }
}
