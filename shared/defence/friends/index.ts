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
  const { tick } = world;
  let chillChanged = false;
  for (const friend of world.friends) {
    if (friend.due <= tick) finishStep(board, friend, tick);
    const atWork = isAtWork(world, friend);
    if (friend.kind === "snowman" && friend.chilling !== atWork) {
      friend.chilling = atWork;
      chillChanged = true;
    }
    if (!atWork) cutShort(arena, friend, 1);
    else if (friend.readyAt <= tick || friend.speed > 0) {
      // Only a roamer has anything to do while it reloads.
      BEHAVIOURS[friend.kind]?.(arena, friend, out);
      if (board.stale) settleEdits(arena);
    }
  }
  if (chillChanged) rechill(arena);
}

/** After solid tiles have changed: every walker's leg is made to fit them. */
export function settleEdits(arena: Arena): void {
  if (!reroute(arena)) return;
  for (const friend of arena.world.friends) cutShort(arena, friend);
}
