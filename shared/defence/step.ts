import { arenaOf } from "./arena.ts";
import type { DefenceEvent } from "./events.ts";
import { workFriends } from "./friends/index.ts";
import { endFrights } from "./fright.ts";
import { landShots } from "./landing.ts";
import { marchMonsters } from "./marching.ts";
import { admitArrivals } from "./nest.ts";
import { reapMonsters } from "./reaping.ts";
import { landOmens } from "./tricks/index.ts";
import { judgeWave } from "./waves.ts";
import type { World } from "./world.ts";

export function step(world: World, out: DefenceEvent[]): void {
  if (world.stage === "won" || world.stage === "lost") return;
  const arena = arenaOf(world);
  world.tick++;
  marchMonsters(arena, out);
  admitArrivals(arena);
  landOmens(arena);
  endFrights(arena);
  workFriends(arena, out);
  landShots(arena, out);
  reapMonsters(arena, out);
  judgeWave(arena);
}
