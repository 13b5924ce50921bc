import { seconds } from "../../core/time.ts";
import type { Arena } from "../arena.ts";
import { touch } from "../changes.ts";
import { FRIENDS, strengthOf } from "../content/friends.ts";
import type { DefenceEvent } from "../events.ts";
import { squareApart } from "../walker.ts";
import type { Credit, Friend, World } from "../world.ts";

/** What a kind of friend does in each tick that it is at work. */
export type Behaviour = (arena: Arena, friend: Friend, out: DefenceEvent[]) => void;

/** As much of a friend as the page knows too. */
type Worker = Pick<Friend, "kind" | "post" | "wakeAt" | "stunnedUntil" | "bagged">;

export const isAtWork = ({ tick }: Pick<World, "tick">, friend: Omit<Worker, "kind" | "post">): boolean =>
  tick >= friend.wakeAt && tick >= friend.stunnedUntil && friend.bagged === 0;

export const levelOf = (world: Pick<World, "kits">, { owner, kind }: Friend): number =>
  world.kits[owner]?.levels[kind] ?? 1;
export const strengthNow = (world: Pick<World, "kits">, friend: Friend): number =>
  strengthOf(friend.kind, levelOf(world, friend));

/** A friend with nothing to do looks about every few ticks, each on its own beat. */
export const looksNow = (world: World, friend: Friend): boolean =>
  world.tick >= friend.readyAt && (world.tick === friend.readyAt || (world.tick + friend.id) % 3 === 0);

export function isElfBeside(world: Pick<World, "tick" | "width" | "height">, elf: Worker, friend: Worker): boolean {
  if (elf.kind !== "elf" || elf === friend || !isAtWork(world, elf)) return false;
  return squareApart(world, elf.post, friend.post) <= FRIENDS.elf.range ** 2;
}

/** Only the best Elf nearby counts, and it helps a teammate's friend twice as much. */
export function creditFor(world: World, friend: Friend): Credit {
  const credit: Credit = { owner: friend.owner, source: friend.kind, helper: null, haste: 0 };
  for (const elf of world.friends) {
    if (!isElfBeside(world, elf, friend)) continue;
    const haste = strengthNow(world, elf) * (elf.owner === friend.owner ? 1 : 2);
    if (haste <= credit.haste) continue;
    credit.haste = haste;
    credit.helper = elf.owner;
  }
  return credit;
}

/** Starts the friend's cooldown, and gives the credit for the attack. */
export function attack(world: World, friend: Friend): Credit {
  const credit = creditFor(world, friend);
  friend.readyAt = world.tick + seconds((FRIENDS[friend.kind].period * 100) / (100 + credit.haste));
  return credit;
}

export function showShot(world: World, friend: Friend, x: number, y: number): void {
  friend.shotTick = world.tick;
  friend.shotX = x;
  friend.shotY = y;
  touch(world, friend);
}
