/** A player is known by the emblem of their seat. It is also their key in `state.players`. */
export const PLAYER_IDS = ["star", "moon", "tree", "heart", "bell", "mitten", "cane", "flake"] as const;
export type PlayerId = (typeof PLAYER_IDS)[number];
export type ByPlayer<T> = Partial<Record<PlayerId, T>>;

/** The entries of a table in seat order, so that the order of joining never affects a world. */
export function bySeat<T>(table: ByPlayer<T>): [PlayerId, T][] {
  const entries: [PlayerId, T][] = [];
  for (const id of PLAYER_IDS) {
    const value = table[id];
    if (value !== undefined) entries.push([id, value]);
  }
  return entries;
}
