import type { Logger } from "pino";
import { renderUnicodeCompact } from "uqr";
import { version } from "../package.json";
import { localAddress, sharedAddresses } from "./addresses.ts";
import { askedFor, type Config, helpText, isRunByNpm, readConfig, StartError } from "./config.ts";
import type { Site } from "./http/site.ts";
import { createLog } from "./log.ts";
import { type RunningServer, startServer } from "./server.ts";

/** The promise is to be gone within five seconds, even when the store does not answer. */
const STOP_DEADLINE_MS = 4500;
const PARENT_CHECK_MS = 200;
/** A QR code must be dark on light whatever the terminal's colours. The blocks are its light parts. */
const whiteOnBlack = (text: string) => text.replace(/^.+$/gm, "  \x1b[97;40m$&\x1b[0m");

function announce(config: Config, { port, metricsPort }: RunningServer, log: Logger): void {
  const local = localAddress(config, port);
  const shared = sharedAddresses(config, port);
  const saves = config.redis ? "Redis" : config.data;
  if (!process.stdout.isTTY) {
    // Scripts wait for this line, so it is written at every log level.
    const facts = { version, port, metricsPort, addresses: shared, saves };
    log.child({}, { level: "info" }).info(facts, `Hearthmaze is ready at ${local}`);
    return;
  }
  console.log(`\n  Hearthmaze ${version} is ready.\n`);
  console.log(`  Play here:     ${local}`);
  for (const address of shared) console.log(`  Friends open:  ${address}`);
  console.log(`  Saves:         ${saves}\n`);
  if (shared.length > 0) console.log(`${whiteOnBlack(renderUnicodeCompact(shared[0], { border: 2 }))}\n`);
}

function stopOnSignals(server: RunningServer, log: Logger): void {
  let stopping = false;
  async function stop(exitCode: number) {
    if (stopping) return;
    stopping = true;
    log.info("saving matches and stopping");
    setTimeout(() => {
      log.error("stopped before every match was saved");
      process.exit(1);
    }, STOP_DEADLINE_MS);
    await server.stop();
    process.exit(exitCode);
  }
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => stop(0));
  // npm passes a signal only to the shell that it started, which dies and leaves this process running.
  const parent = process.ppid;
  if (isRunByNpm()) setInterval(() => process.ppid !== parent && stop(0), PARENT_CHECK_MS);
  // Colyseus leaves many promises unawaited. One that fails concerns one room, and is no reason to end the others.
  process.on("unhandledRejection", (err) => log.error({ err }, "unhandled rejection"));
  process.on("uncaughtException", (err) => {
    log.fatal({ err }, "uncaught exception");
    stop(1);
  });
}

/** The `hearthmaze` command. */
export async function runCommand(args: string[], openSite: () => Site | Promise<Site>): Promise<void> {
  try {
    const question = askedFor(args);
    if (question) return console.log(question === "help" ? helpText() : version);
    const config = readConfig(args);
    // A closed terminal or a full disk loses the log, and must not take the matches with it.
    process.stdout.on("error", () => {});
    const log = createLog(config.logLevel);
    const server = await startServer(config, log, await openSite());
    stopOnSignals(server, log);
    announce(config, server, log);
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    console.error(`hearthmaze: ${error.message}`);
    process.exit(1);
  }
}
