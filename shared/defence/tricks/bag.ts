import { seconds } from "../../core/time.ts";
import { touch } from "../changes.ts";
import { FRIENDS } from "../content/friends.ts";
import { BAG } from "../content/monsters.ts";
import { NEVER } from "../walker.ts";
import type { Friend } from "../world.ts";
import { announce, authorOf, nearestVictim, type Trick } from "./trick.ts";

const isSentry = ({ kind }: Friend): boolean => FRIENDS[kind].stands === "sentry";

/** Krampus bags the sentry that is still on the marked cell. It is back at its post when he is gone. */
export const bag: Trick = {
  consider({ world }, monster) {
    const victim = nearestVictim(world, monster, BAG.range, isSentry);
    if (!victim) return;
    monster.trickAt = world.tick + seconds(BAG.period);
    announce(world, "bag", monster, victim.cell, world.tick + seconds(BAG.warning));
  },
  land({ world }, omen) {
    const victim = world.friends.find((friend) => friend.post === omen.cell && friend.bagged === 0);
    const krampus = authorOf(world, omen);
    if (!victim) return;
    victim.bagged = krampus.id;
    krampus.trickAt = NEVER;
    touch(world, victim);
  },
  end({ world }, monster) {
    for (const friend of world.friends) {
      if (friend.bagged !== monster.id) continue;
      friend.bagged = 0;
      touch(world, friend);
    }
  },
};
