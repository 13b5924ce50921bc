import { circlesHit } from "../core/circles.ts";
import type { Point } from "../core/grid.ts";
import { bySeat, type PlayerId } from "../core/players.ts";
import { loseLife } from "./lives.ts";
import { BOMB_SIZE, bombAt, MONSTER_SIZE, monsterAt, presentAt, presentHits } from "./paths.ts";
import { centreOf, SANTA_RADIUS } from "./santa.ts";
import { type Monster, POINTS_PER_MONSTER, type SleighEvent, type SleighWorld } from "./world.ts";

function burstMonster(world: SleighWorld, monster: Monster, out: SleighEvent[], by?: PlayerId): void {
  const { x, y } = monsterAt(monster, world.holes, world.tick);
  world.monsters = world.monsters.filter((other) => other !== monster);
  out.push({ type: "monster-burst", id: monster.id, x: Math.round(x), y: Math.round(y), ...(by && { by }) });
}

export function hitMonsters(world: SleighWorld, out: SleighEvent[]): void {
  world.presents = world.presents.filter((present) => {
    const at = presentAt(present, world.tick);
    const monster = world.monsters.find((each) => presentHits(at, monsterAt(each, world.holes, world.tick)));
    if (!monster) return true;
    burstMonster(world, monster, out, present.owner);
    world.score += POINTS_PER_MONSTER;
    const thrower = world.santas[present.owner];
    if (thrower) thrower.score += POINTS_PER_MONSTER;
    return false;
  });
}

export function hitSantas(world: SleighWorld, out: SleighEvent[]): void {
  const { tick, holes } = world;
  for (const [player, santa] of bySeat(world.santas)) {
    if (santa.downAt > 0 || tick < santa.safeUntil) continue;
    const centre = centreOf(santa);
    const touches = (at: Point, size: number) => circlesHit(at.x - centre.x, at.y - centre.y, SANTA_RADIUS, size / 2);
    const monster = world.monsters.find((each) => touches(monsterAt(each, holes, tick), MONSTER_SIZE));
    const bomb = world.bombs.find((each) => touches(bombAt(each, tick), BOMB_SIZE));
    if (monster) burstMonster(world, monster, out);
    else if (bomb) world.bombs = world.bombs.filter((other) => other !== bomb);
    else continue;
    loseLife(world, player, santa, monster ? "monster" : "bomb", out);
  }
}
