import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";

/** Throws an error that names the flag. */
export function whole(flag: string, text: string, least: number, most: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= most) return value;
  throw new Error(`--${flag} must be a whole number from ${least} to ${most}, not "${text}".`);
}

/** The length of a seeded run, from the flag `name`, and its `--seed`. A mistake ends the process with one line. */
export function readRun(name: string, usualCount: number): { count: number; seed: number } {
  try {
    const { values } = parseArgs({ options: { [name]: { type: "string" }, seed: { type: "string" } } });
    return {
      count: whole(name, values[name] ?? `${usualCount}`, 1, 1e9),
      seed: whole("seed", values.seed ?? `${randomInt(1e6)}`, 0, 2 ** 32 - 1),
    };
  } catch (error) {
    console.error((error as Error).message);
    process.exit(1);
  }
}
