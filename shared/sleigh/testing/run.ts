import { seat } from "../../core/testing/table.ts";
import { scrollAt, TILE } from "../ground.ts";
import { sleigh } from "../mode.ts";
import type { Key } from "../santa.ts";
import type { Santa } from "../world.ts";

/** A run just past its countdown, in which nothing arrives by itself. */
export function quietRun(players = 1) {
  const table = seat(sleigh, players);
  const { world } = table;
  world.monsterDue = world.holeDue = Number.MAX_SAFE_INTEGER;
  table.skipCountdown();
  const santa = world.santas.star as Santa;
  return {
    ...table,
    santa,
    hold: (...held: Key[]) => table.send({ type: "keys", tick: world.tick + 1, held }),
    /** A column that many tiles ahead of Santa's. */
    columnAhead: (tiles: number) => Math.floor((scrollAt(world.tick) + santa.x) / TILE) + tiles,
    /** A monster that hangs still at a point for the next tick. */
    placeMonster(x: number, y: number) {
      const tick = world.tick + 1;
      world.monsters.push({ id: world.nextId++, kind: "flyer", tick, x, y, speed: 0, phase: 0 });
    },
    stepUntil(done: () => boolean) {
      for (let ticks = 0; !done(); ticks++) {
        if (ticks > 5000) throw new Error("It never happened.");
        table.step();
      }
    },
  };
}
