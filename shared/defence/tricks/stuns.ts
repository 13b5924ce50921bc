import { seconds } from "../../core/time.ts";
import { BOMB, FROST } from "../content/monsters.ts";
import { announce, nearestVictim, stunFriends, type Trick } from "./trick.ts";

interface Stun {
  range: number;
  radius: number;
  period: number;
}

/** Marks the ground under a friend, and after `warning` seconds stuns those still there. */
function stunning(kind: "bomb" | "frost", stun: Stun, warning: number, duration: number): Trick {
  return {
    consider({ world }, monster) {
      const victim = nearestVictim(world, monster, stun.range);
      // With nobody near it looks again in a while, not at every cell.
      monster.trickAt = world.tick + seconds(victim ? stun.period : 0.7);
      if (victim) announce(world, kind, monster, victim.cell, world.tick + seconds(warning));
    },
    land: (arena, omen) => stunFriends(arena, omen, stun.radius, duration),
    outlivesMonster: kind === "bomb",
  };
}

export const bomb = stunning("bomb", BOMB, BOMB.flight, BOMB.stun);
export const frost = stunning("frost", FROST, FROST.warning, FROST.freeze);
