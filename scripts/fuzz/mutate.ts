import { below, between, chance, oneOf, type Random } from "../../shared/core/random.ts";

const nested = (depth: number): unknown => (depth === 0 ? 1 : [nested(depth - 1)]);

const ODD_NUMBERS = [0, -0, -1, 0.5, 7, 23.999, 128, 255, 65_536, 2 ** 31, -(2 ** 31), 2 ** 53, 1e308, NaN, -Infinity];
const ODD_TEXTS = [
  "",
  " ",
  "1",
  "star",
  "__proto__",
  "constructor",
  "length",
  "\0",
  "\u202e",
  "\ud800",
  "雪".repeat(300),
];
const ODD_SHAPES = [undefined, null, true, [], {}, [null], { x: 1, y: 1 }, Array(65).fill(0), nested(6), nested(300)];
const ODD_VALUES: unknown[] = [...ODD_NUMBERS, ...ODD_TEXTS, ...ODD_SHAPES, new Date(0), new Uint8Array(9), /x/];
const ODD_KEYS = ["type", "by", "__proto__", "constructor", "toString", "hasOwnProperty", "toJSON", "then", "code"];
const ODD_PIECES = [...'\0\r\n\t ",;%\\:/?#._NH19é．雪\ufeff', "\r\n", "%00", "../", "-1", "99999999999999999999"];

/** The value with one part of it swapped, dropped or added to. */
export function mutateValue(random: Random, value: unknown): unknown {
  if (typeof value === "number" && chance(random, 50)) return value + between(random, -12, 12);
  if (typeof value === "string" && chance(random, 50)) return mutateText(random, value);
  if (typeof value !== "object" || value === null || chance(random, 10)) return oneOf(random, ODD_VALUES);
  const entries = Object.entries(value);
  const entry = entries[below(random, entries.length + 1)];
  if (entry) entry[1] = mutateValue(random, entry[1]);
  else entries.push([oneOf(random, ODD_KEYS), oneOf(random, ODD_VALUES)]);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** A few cuts, repeats and insertions. */
function splice<Item>(random: Random, original: Item[], invent: () => Item): Item[] {
  let items = original;
  for (let edits = between(random, 1, 3); edits > 0; edits--) {
    const at = below(random, items.length + 1);
    const cut = oneOf(random, [0, 0, 1, 1, 1, below(random, 30), Infinity]);
    const added = oneOf(random, [[], [invent()], [invent()], items.slice(at, at + below(random, 30))]);
    items = items.slice(0, at).concat(added, items.slice(at + cut));
  }
  return items;
}

export const mutateText = (random: Random, text: string): string =>
  splice(random, text.split(""), () => oneOf(random, ODD_PIECES)).join("");

/** Half of the new bytes are MessagePack's markers for lengths, floats and extensions. */
export const mutateBytes = (random: Random, bytes: Uint8Array): Uint8Array =>
  Uint8Array.from(
    splice(random, [...bytes], () => (chance(random, 50) ? between(random, 0xc0, 0xdf) : below(random, 256))),
  );
