import { format } from "node:util";
import { type Logger, pino } from "pino";
import type { Config } from "./config.ts";

/** One JSON log line, as a person would rather read it. */
export function readable(line: string): string {
  const { time, level, msg = "", err, ...fields } = JSON.parse(line);
  const details = Object.entries(fields).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const head = [new Date(time).toTimeString().slice(0, 8), level.padEnd(5), msg, ...details].join(" ");
  return `${head}\n${err ? `${err.stack}\n` : ""}`;
}

export function createLog(level: Config["logLevel"]): Logger {
  const options = {
    level,
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label: string) => ({ level: label }) },
    redact: ["invite", "seat", "*.invite", "*.seat"],
  };
  // Not pino's own destination, which ends or hangs the process when a write fails.
  const { stdout } = process;
  return pino(options, { write: (line) => stdout.write(stdout.isTTY ? readable(line) : line) });
}

/** Colyseus logs as one would to a console, with any number of arguments. */
export function asConsole(log: Logger) {
  const at =
    (level: "debug" | "warn" | "error") =>
    (...parts: unknown[]) =>
      log[level]({ from: "colyseus" }, format(...parts));
  return { trace: at("debug"), debug: at("debug"), info: at("debug"), warn: at("warn"), error: at("error") };
}
