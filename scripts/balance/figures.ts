// Sums over verdicts, which the tables and the targets share.
import type { FriendKind } from "../../shared/defence/content/friends.ts";
import { WAVE_COUNT } from "../../shared/defence/content/waves.ts";
import type { Verdict } from "./trial.ts";

export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** `NaN` for none, as with every figure here. */
export const mean = (numbers: number[]): number => sum(numbers) / numbers.length;

export const where = (verdicts: Verdict[], wanted: Partial<Verdict>): Verdict[] =>
  verdicts.filter((verdict) => Object.entries(wanted).every(([key, value]) => verdict[key as keyof Verdict] === value));

export const valuesOf = <Key extends keyof Verdict>(verdicts: Verdict[], key: Key): Verdict[Key][] => [
  ...new Set(verdicts.map((verdict) => verdict[key])),
];

export const winPercent = (verdicts: Verdict[]): number => mean(verdicts.map(({ won }) => (won ? 100 : 0)));

export const winMinutes = (verdicts: Verdict[]): number[] =>
  where(verdicts, { won: true }).map(({ minutes }) => minutes);

/** Mean lives lost in each wave. A match that had ended loses none. */
export const lossesByWave = (verdicts: Verdict[]): number[] =>
  Array.from({ length: WAVE_COUNT }, (_, wave) => mean(verdicts.map(({ losses }) => losses[wave] ?? 0)));

export function worstWavePercent(verdicts: Verdict[]): number {
  const losses = lossesByWave(verdicts);
  return (100 * Math.max(...losses)) / sum(losses);
}

/** A kind's mean share of the work in the winning teams that held it. */
export const workPercent = (verdicts: Verdict[], kind: FriendKind): number =>
  100 * mean(where(verdicts, { won: true }).flatMap(({ work }) => work[kind] ?? []));
