import type { TileMap } from "../../core/grid.ts";

/** Pauses after each draft, so that its cost can be spread over many beats. */
export type Search<Found> = Generator<void, Found>;

/** A draft floods the whole map. This many cells a beat, shared by all the bots in a room, take about a millisecond. */
const CELLS_A_BEAT = 36_000;

export const draftsABeat = ({ grid }: TileMap): number => Math.ceil(CELLS_A_BEAT / grid.length);

/** How many more drafts may be tried in this beat. */
export interface Allowance {
  drafts: number;
}

/** Takes a search as far as the allowance goes. Gives its result once it is done. */
export function pursue<Found>(search: Search<Found>, allowance: Allowance): { found: Found } | undefined {
  while (allowance.drafts > 0) {
    allowance.drafts--;
    const step = search.next();
    if (step.done) return { found: step.value };
  }
  return undefined;
}
