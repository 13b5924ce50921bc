import { below, createRandom } from "../../shared/core/random.ts";

const STEPS = 4096;

/** A number from 0 up to 1 that looks random but is always the same for two whole numbers. */
export const noise = (first: number, second: number): number => below(createRandom(first, second), STEPS) / STEPS;
