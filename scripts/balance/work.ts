// Who did the work in a match: damage dealt, and damage enabled.
import { bySeat } from "../../shared/core/players.ts";
import { boardOf } from "../../shared/defence/arena.ts";
import { FRIEND_KINDS, type FriendKind } from "../../shared/defence/content/friends.ts";
import { teamWalls } from "../../shared/defence/quotas.ts";
import { routeLength } from "../../shared/defence/route.ts";
import type { Kit, World } from "../../shared/defence/world.ts";
import { sum } from "./figures.ts";

/** For each kind that the team held, its share of all the work, from 0 to 1. */
export type Work = Partial<Record<FriendKind, number>>;

/** Made before anything is built. The world keeps every account but the Nurikabe's, which needs the bare route. */
export function createLedger(world: World) {
  const board = boardOf(world);
  const bareRoute = routeLength(board);
  const overKits = (read: (kit: Kit) => number) => sum(bySeat(world.kits).map(([, kit]) => read(kit)));
  const allDamage = () => overKits((kit) => sum(Object.values(kit.damage)));
  let counted = 0;
  let byTrails = 0;
  return {
    /** The maze enables the share of a wave's damage that it adds to the route, and each built cell has an equal part. */
    closeWave(): void {
      const trails = sum(world.friends.map(({ kind, marks }) => (kind === "nurikabe" ? marks.length : 0)));
      const byMaze = (allDamage() - counted) * (1 - bareRoute / routeLength(board));
      if (trails > 0) byTrails += (byMaze * trails) / (trails + teamWalls(board));
      counted = allDamage();
    },
    work(): Work {
      const total = allDamage() + overKits((kit) => sum(Object.values(kit.enabled))) + byTrails;
      const doneBy = (kind: FriendKind) =>
        kind === "nurikabe" ? byTrails : overKits((kit) => kit.damage[kind] + kit.enabled[kind]);
      const held = FRIEND_KINDS.filter((kind) => overKits((kit) => kit.owned[kind]) > 0);
      return Object.fromEntries(held.map((kind) => [kind, doneBy(kind) / total]));
    },
  };
}
