import type { Plot } from "./plot.ts";
import type { Friend, Kit, Rest } from "./world.ts";

const endOf = ({ stunnedUntil, readyAt }: Rest): number => Math.max(stunnedUntil, readyAt);

/** Takes a friend off the board and frees its slot, which keeps its stun and cooldown. */
export function sendHome(plot: Plot, friend: Friend): void {
  plot.friends.splice(plot.friends.indexOf(friend), 1);
  plot.teamRevision++;
  const kit = plot.kits[friend.owner];
  if (!kit) return;
  const { kind, stunnedUntil, readyAt, frozen } = friend;
  kit.rests = [...kit.rests, { kind, stunnedUntil, readyAt, frozen }]
    .filter((rest) => endOf(rest) > plot.tick)
    .sort((a, b) => endOf(b) - endOf(a));
}

/** A friend just placed takes over the longest rest of its kind. */
export function resumeRest(kit: Kit, friend: Friend): void {
  const index = kit.rests.findIndex(({ kind }) => kind === friend.kind);
  if (index >= 0) Object.assign(friend, ...kit.rests.splice(index, 1));
}
