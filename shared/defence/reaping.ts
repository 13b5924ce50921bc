import type { Arena } from "./arena.ts";
import { LEAKED } from "./damage.ts";
import type { DefenceEvent } from "./events.ts";
import { TRICKS } from "./tricks/index.ts";
import { cancelOmens } from "./tricks/trick.ts";
import { indexOfId } from "./walker.ts";

/** Takes away the defeated and the leaked, in the order of their ids whatever order they were hit in. */
export function reapMonsters(arena: Arena, out: DefenceEvent[]): void {
  const { world, crowd, gone } = arena;
  if (gone.length === 0) return;
  for (const monster of gone.splice(0).sort((a, b) => a.id - b.id)) {
    world.monsters.splice(indexOfId(world.monsters, monster.id), 1);
    crowd.remove(monster);
    const defeated = monster.health !== LEAKED;
    if (defeated) out.push({ type: "defeat", tick: world.tick, id: monster.id });
    const trick = TRICKS[monster.kind];
    if (trick && !trick.outlivesMonster) cancelOmens(world, monster);
    trick?.end?.(arena, monster, defeated);
  }
}
