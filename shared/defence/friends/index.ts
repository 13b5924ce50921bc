import type { Arena } from "../arena.ts";
import type { FriendKind } from "../content/friends.ts";
import type { DefenceEvent } from "../events.ts";
import { rechill, reroute } from "../planning.ts";
import { finishStep } from "../walker.ts";
import { type Behaviour, isAtWork } from "./behaviour.ts";
import { muncher } from "./muncher.ts";
import { nurikabe } from "./nurikabe.ts";
import { reindeer } from "./reindeer.ts";
import { cutShort } from "./roaming.ts";
import { cracker, santa, snowman } from "./sentries.ts";

/** An Elf has none: its neighbours ask after it when they attack. */
const BEHAVIOURS: Partial<Record<FriendKind, Behaviour>> = { santa, snowman, cracker, reindeer, muncher, nurikabe };

export function workFriends(arena: Arena, out: DefenceEvent[]): void {
  const { world, board } = arena;
  updateChill(arena);
  for (const friend of world.friends) {
    if (friend.due <= world.tick) finishStep(board, friend, world.tick);
    if (isAtWork(world, friend)) BEHAVIOURS[friend.kind]?.(arena, friend, out);
    else cutShort(arena, friend, 1);
    if (board.stale) settleEdits(arena);
  }
}

function updateChill(arena: Arena): void {
  for (const friend of arena.world.friends) {
    if (friend.kind !== "snowman" || friend.chilling === isAtWork(arena.world, friend)) continue;
    friend.chilling = !friend.chilling;
    rechill(arena, friend);
  }
}

/** After solid tiles have changed: every walker's leg is made to fit them. */
export function settleEdits(arena: Arena): void {
  if (!reroute(arena)) return;
  for (const friend of arena.world.friends) cutShort(arena, friend);
}
