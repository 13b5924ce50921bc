export const TICKS_PER_SECOND = 30;

/** The whole number of ticks nearest to a time in seconds. */
export const seconds = (count: number): number => Math.round(count * TICKS_PER_SECOND);
