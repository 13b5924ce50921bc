// Tells the sync what viewers need to hear of. Friends are few, and are stamped. Monsters are many, and are listed.
import type { Arena } from "./arena.ts";
import type { Friend, Monster, World } from "./world.ts";

/** Whoever asked for these empties them. A monster may be in them more than once, or gone by then. */
export interface MonsterChanges {
  /** Its health, status or fright. */
  looks: Monster[];
  /** It is new, or the leg that viewers have no longer describes its walk. */
  legs: Monster[];
}

export function reportLook({ changes }: Arena, monster: Monster): void {
  changes?.looks.push(monster);
}

export function reportLeg({ changes }: Arena, monster: Monster): void {
  changes?.legs.push(monster);
}

export function touch(world: Pick<World, "revision">, friend: Friend): void {
  friend.revision = ++world.revision;
}

/** The same, and its leg too. */
export function issueLeg(world: Pick<World, "revision">, friend: Friend): void {
  friend.legRevision = friend.revision = ++world.revision;
}
