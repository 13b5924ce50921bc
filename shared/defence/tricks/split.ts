import { seconds } from "../../core/time.ts";
import { MONSTERS, SPLIT } from "../content/monsters.ts";
import { addMonster } from "../nest.ts";
import { NEVER } from "../walker.ts";
import { Status } from "../world.ts";
import { announce, type Trick } from "./trick.ts";

/** Ticks between one snowball's setting off and the next. */
const STAGGER = seconds(0.3);

export const split: Trick = {
  consider({ world }, king) {
    if (king.health * 100 > king.fullHealth * SPLIT.warnPercent) return;
    king.trickAt = NEVER;
    announce(world, "split", king, king.cell, NEVER);
  },
  end(arena, king, defeated) {
    if (!defeated) return;
    const health = Math.ceil((king.fullHealth * MONSTERS.snowball.health) / MONSTERS[king.kind].health);
    for (let index = 0; index < SPLIT.count; index++) {
      const snowball = addMonster(arena, "snowball", health, king.nest, king.cell);
      snowball.status = Status.walking;
      snowball.heading = king.heading;
      snowball.due = arena.world.tick + 1 + index * STAGGER;
    }
  },
};
