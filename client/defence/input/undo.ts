import { HEADING_NAMES, pointOf } from "../../../shared/core/grid.ts";
import type { PlayerId } from "../../../shared/core/players.ts";
import type { BuildCommand } from "../../../shared/defence/commands.ts";
import { Tile, tileOf } from "../../../shared/defence/tiles.ts";
import type { Forecast } from "../../../shared/state/forecast.ts";

type Posted = Forecast["friends"][number];

/** What one click or drag did to the board. */
export interface Change {
  tiles: { cell: number; before: number; after: number }[];
  /** The player's own friends, as they stood before and stand after. A moved one is in both. */
  lifted: Posted[];
  posted: Posted[];
}

const EDITABLE = ["floor", "wall", "pellet"] as const;

export const createChange = (): Change => ({ tiles: [], lifted: [], posted: [] });

export const isEmpty = ({ tiles, lifted, posted }: Change): boolean =>
  tiles.length + lifted.length + posted.length === 0;

/** Adds the difference between two forecasts to a change. */
export function record(change: Change, by: PlayerId, before: Forecast, after: Forecast): void {
  after.grid.forEach((value, cell) => {
    if (value !== before.grid[cell]) change.tiles.push({ cell, before: before.grid[cell], after: value });
  });
  const onlyIn = (one: Forecast, other: Forecast) =>
    one.friends.filter(
      ({ owner, id, post }) => owner === by && !other.friends.some((twin) => twin.id === id && twin.post === post),
    );
  change.lifted.push(...onlyIn(before, after));
  change.posted.push(...onlyIn(after, before));
}

/** The commands that take a change back, leaving alone whatever anyone has altered since. */
export function reversal(change: Change, now: Forecast): BuildCommand[] {
  const at = (cell: number) => pointOf(now.board, cell);
  const untouched = change.tiles.filter(({ cell, after }) => now.grid[cell] === after).reverse();
  const tiles = EDITABLE.flatMap((tile): BuildCommand[] => {
    const cells = untouched.filter(({ before }) => tileOf(before) === Tile[tile]).map(({ cell }) => at(cell));
    return cells.length > 0 ? [{ type: "edit", tile, cells }] : [];
  });
  if (change.posted.length === 0) {
    const returns = change.lifted.map(
      ({ kind, post, facing }): BuildCommand => ({ type: "place", kind, ...at(post), heading: HEADING_NAMES[facing] }),
    );
    return [...tiles, ...returns];
  }
  const friend = findAgain(change.posted[0], now);
  if (!friend) return [];
  const id = String(friend.id);
  const [from] = change.lifted;
  return [from ? { type: "move", id, ...at(from.post) } : { type: "recall", id }, ...tiles];
}

/** An id does not outlast a recall that was undone, so a friend is known by its post. A Nurikabe's glides away. */
function findAgain({ owner, kind, post }: Posted, now: Forecast): Posted | undefined {
  const alike = now.friends.filter((friend) => friend.owner === owner && friend.kind === kind);
  return alike.find((friend) => friend.post === post) ?? (kind === "nurikabe" ? alike.at(-1) : undefined);
}
