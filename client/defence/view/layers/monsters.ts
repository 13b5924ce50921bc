import { TICKS_PER_SECOND } from "../../../../shared/core/time.ts";
import { BOB_SECONDS } from "../../../../shared/defence/content/monsters.ts";
import { Status } from "../../../../shared/defence/world.ts";
import { frightColour } from "../fright.ts";
import { EFFECTS } from "../pictures/effects.ts";
import { BOSS_HEALTH_BARS, EYES, HEALTH_BARS, monsterLooks } from "../pictures/figures.ts";
import type { MonsterActor } from "../replay/actors.ts";
import type { Scene } from "../scene.ts";

const FLASH_MS = 110;
/** Cells from a walker's middle down to its feet. */
export const FEET = 0.36;
/** Radians a tick. */
const BOB_RATE = Math.PI / (BOB_SECONDS * TICKS_PER_SECOND);

/** A triangle wave from -1 to 1 with a period of 4. At thousands of calls a frame it is much cheaper than a sine or `%`. */
const zigzag = (phase: number) => Math.abs(phase - 4 * Math.floor(phase / 4) - 2) - 1;

export function drawMonster(scene: Scene, monster: MonsterActor): void {
  const { stage, tick, calm } = scene;
  const { id, status, side } = monster;
  monster.looks ??= monsterLooks(monster.kind)(monster.variant);
  const { looks } = monster;
  const { size } = looks;
  // Each keeps to its own side of the lane, so that a pack reads as many.
  const spread = status === Status.waiting ? 0.07 : 0.02;
  let x = monster.x + ((id % 7) - 3) * spread;
  let y = monster.y + FEET * Math.min(size, 1.25) + ((id % 5) - 2) * spread * 1.5;
  const stride = calm || !monster.moving ? 0 : zigzag(tick * monster.speed * (0.03 / size) + id);

  if (status === Status.eyes) {
    stage.draw(EYES, x, y + stride * 0.04, side);
    return;
  }
  if (status === Status.tunnelling) {
    stage.draw(EFFECTS.mound, x, y, size * (0.85 + stride * 0.05), size * (0.75 - stride * 0.1));
    return;
  }

  const afraid = status === Status.frightened || (status === Status.waiting && monster.until > tick);
  const struck = scene.now - monster.hitAt < FLASH_MS;
  const picture = afraid ? looks[frightColour(monster.until, tick)] : struck ? looks.hit : looks.plain;
  // They wait small, so that the nest shows behind them.
  const scale = status === Status.waiting ? 0.72 : 1;
  let height = struck ? 0.9 : scale;
  if (status === Status.waiting) y -= Math.abs(Math.sin(tick * BOB_RATE + id)) * (calm ? 0.06 : 0.22);
  else y -= Math.abs(stride) * 0.07;
  if (status === Status.digging) height = 0.85 + 0.07 * scene.swing(5);
  if (afraid || status === Status.digging) x += 0.025 * scene.swing(9, id);
  stage.draw(picture, x, y, side * (struck ? 1.1 : scale), height, 1, stride * (0.07 / Math.max(size, 1)));

  const top = y - size * 0.98;
  if (afraid && monster.kind !== "ghost") stage.draw(EFFECTS.sweat, x + size * 0.42, top + 0.15);
  if (looks.boss) stage.draw(BOSS_HEALTH_BARS[monster.health], monster.x, top - 0.08);
  else if (monster.health < 8) stage.draw(HEALTH_BARS[monster.health], x, top - 0.06);
}
