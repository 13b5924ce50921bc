import type { Arena } from "./arena.ts";
import { LEAKED } from "./damage.ts";
import type { DefenceEvent } from "./events.ts";
import { TRICKS } from "./tricks/index.ts";
import { cancelOmens } from "./tricks/trick.ts";

/** Takes away the defeated and the leaked, in the order of their ids whatever order they were hit in. */
export function reapMonsters(arena: Arena, out: DefenceEvent[]): void {
  if (!arena.anyGone) return;
  arena.anyGone = false;
  const { world, crowd } = arena;
  const { monsters } = world;
  let kept = 0;
  // A defeat may add monsters at the end.
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index];
    if (monster.health > 0) {
      if (kept !== index) monsters[kept] = monster;
      kept++;
      continue;
    }
    crowd.remove(monster, monster.cell);
    const defeated = monster.health !== LEAKED;
    if (defeated) out.push({ type: "defeat", tick: world.tick, id: monster.id });
    const trick = TRICKS[monster.kind];
    if (!trick) continue;
    if (!trick.outlivesMonster) cancelOmens(world, monster);
    trick.end?.(arena, monster, defeated);
  }
  monsters.length = kept;
}
