/** The repeats of one measurement. */
export type Runs = number[];

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (runs: Runs): number => percentile(runs, 0.5);
export const ratio = (runs: Runs, others: Runs): number => median(runs) / median(others);

export const figure = (value: number): string => Number(value.toPrecision(3)).toLocaleString("en");

/** The median, then the least and the most. */
export function spread(runs: Runs, unit: string): string {
  const range = runs.length > 1 ? ` (${figure(Math.min(...runs))}–${figure(Math.max(...runs))})` : "";
  return `${figure(median(runs))} ${unit}`.trim() + range;
}

export interface Row {
  measure: string;
  ours: string;
  baseline?: string;
  budget?: { text: string; met: boolean };
}

export const atMost = (value: number, most: number, text: string) => ({ text, met: value <= most });
export const atLeast = (value: number, least: number, text: string) => ({ text, met: value >= least });

export interface Bench {
  /** Runs `measure` once for each repeat, with another seed, and so another map, each time. */
  repeat<T>(measure: (seed: number) => T | Promise<T>): Promise<T[]>;
  seed: number;
  print(row: Row): void;
}

export const HEADER = "| Measure | Hearthmaze | Baseline | Budget |\n| --- | --- | --- | --- |";

export function formatRow({ measure, ours, baseline = "", budget }: Row): string {
  const verdict = budget ? `${budget.text}: ${budget.met ? "met" : "**missed**"}` : "";
  return `| ${measure} | ${ours} | ${baseline} | ${verdict} |`;
}

/** Milliseconds. */
export function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

export async function awaited(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}
