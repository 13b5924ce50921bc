import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const PACKAGE_ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILT_MAIN = join(PACKAGE_ROOT, "dist/server/main.js");

const children = new Set<ChildProcess>();
const folders: string[] = [];

/** Ends every program, and removes every folder, that was made here. */
export function cleanUp(): void {
  for (const child of children) child.kill("SIGKILL");
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

process.once("exit", cleanUp);
// A process that a signal ends has no "exit" event.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.once(signal, () => {
    cleanUp();
    process.kill(process.pid, signal);
  });
}

/** An empty folder that is removed when this process or test file ends. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "hearthmaze-"));
  folders.push(folder);
  return folder;
}

export interface Program {
  child: ChildProcess;
  /** Everything that it has printed, a line each. */
  output: string[];
  /** Resolves with the exit code, which is null after SIGKILL. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Starts a program and waits until it prints a line that matches `ready`. */
export async function startProgram(command: string[], ready: RegExp, env: NodeJS.ProcessEnv = {}): Promise<Program> {
  const child = spawn(command[0], command.slice(1), { env: { ...process.env, ...env }, stdio: "pipe" });
  children.add(child);
  const output: string[] = [];
  const closed = once(child, "close").finally(() => children.delete(child));
  await new Promise((resolve, reject) => {
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        output.push(line);
        if (ready.test(line)) resolve(line);
      });
    }
    closed.then(() => reject(new Error(`${command.join(" ")} ended:\n${output.join("\n")}`)), reject);
  });
  async function stop(signal: NodeJS.Signals = "SIGTERM") {
    child.kill(signal);
    return (await closed)[0];
  }
  return { child, output, stop };
}

/** Flags that lift the limits for the server and for one address, from which every client here comes. */
export const UNLIMITED = [
  "rooms",
  "rooms-per-address",
  "connections-per-address",
  "requests-per-minute",
  "new-rooms-per-hour",
].flatMap((limit) => [`--max-${limit}`, "10000000"]);

interface BuiltServerOptions {
  /** Further flags. */
  args?: string[];
  host?: string;
  port?: number;
  data?: string;
  env?: NodeJS.ProcessEnv;
  /** What to run in place of `node dist/server/main.js`. */
  command?: string[];
}

export interface BuiltServer extends Program {
  /** With no closing slash. */
  url: string;
  port: number;
  metricsPort?: number;
  data: string;
  /** Stops it if it still runs, and starts another on the same port and data. */
  restart(signal?: NodeJS.Signals): Promise<BuiltServer>;
}

/** The server as it ships, in a process of its own. `npm run build` comes first. */
export async function startBuiltServer(options: BuiltServerOptions = {}): Promise<BuiltServer> {
  const { args = [], host = "127.0.0.1", data = tempFolder(), env, command = [process.execPath, BUILT_MAIN] } = options;
  const ready = /"msg":"Hearthmaze is ready/;
  const flags = ["--host", host, "--port", String(options.port ?? 0), "--data", data, ...args];
  const program = await startProgram([...command, ...flags], ready, env);
  const { port, metricsPort } = JSON.parse(program.output.find((line) => ready.test(line)) as string);
  async function restart(signal?: NodeJS.Signals) {
    await program.stop(signal);
    return startBuiltServer({ ...options, port, data });
  }
  return { ...program, url: `http://${host}:${port}`, port, metricsPort, data, restart };
}
