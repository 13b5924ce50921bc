import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";

/** Throws an error that names the flag. */
export function whole(flag: string, text: string, least: number, most: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= most) return value;
  throw new Error(`--${flag} must be a whole number from ${least} to ${most}, not "${text}".`);
}

/** A list with commas, or `all`. Throws an error that names the flag. */
export function someOf<Name extends string>(flag: string, text: string, names: readonly Name[]): Name[] {
  const chosen = text === "all" ? names : text.split(",").map((name) => name.trim());
  const unknown = chosen.find((name) => !names.includes(name as Name));
  if (unknown !== undefined) throw new Error(`--${flag} takes ${names.join(", ")} or all, not "${unknown}".`);
  return names.filter((name) => chosen.includes(name));
}

/** A mistake in the flags ends the process with one line. */
export function readFlags<Flags>(read: () => Flags): Flags {
  try {
    return read();
  } catch (error) {
    console.error((error as Error).message);
    process.exit(1);
  }
}

/** A new one, unless `--seed` gave it. */
export const seedFrom = (text = `${randomInt(1e6)}`): number => whole("seed", text, 0, 2 ** 32 - 1);

/** The length of a seeded run, from the flag `name`, and its `--seed`. */
export function readRun(name: string, usualCount: number): { count: number; seed: number } {
  return readFlags(() => {
    const { values } = parseArgs({ options: { [name]: { type: "string" }, seed: { type: "string" } } });
    return { count: whole(name, values[name] ?? `${usualCount}`, 1, 1e9), seed: seedFrom(values.seed) };
  });
}
