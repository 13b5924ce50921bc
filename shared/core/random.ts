/** A seeded generator whose whole state is one number, so that it lives inside a world and is saved with it. */
export interface Random {
  state: number;
}

/** Streams of one seed are independent: drawing from one never shifts another. */
export function createRandom(seed: number, stream = 0): Random {
  return { state: scramble(scramble(seed) + stream) };
}

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** A whole number from 0 to `count` - 1. */
export function below(random: Random, count: number): number {
  random.state = (random.state + 0x9e3779b9) | 0;
  return Math.floor(((scramble(random.state) >>> 0) / 2 ** 32) * count);
}

/** A whole number from `least` to `most`, both included. */
export const between = (random: Random, least: number, most: number): number => least + below(random, most - least + 1);

export const chance = (random: Random, percent: number): boolean => below(random, 100) < percent;

export const oneOf = <T>(random: Random, items: readonly T[]): T => items[below(random, items.length)];
