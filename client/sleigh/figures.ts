// Monsters, bombs and presents. Points are in the mode's pixels, and `tick` may have a fraction.
import type { Point } from "../../shared/core/grid.ts";
import { GROUND_Y, TILE } from "../../shared/sleigh/ground.ts";
import {
  bombAt,
  hasLanded,
  type Launch,
  MONSTER_SIZE,
  type MonsterPath,
  presentAt,
} from "../../shared/sleigh/paths.ts";
import { spriteSource } from "../art/index.ts";
import owlSvg from "../art/sleigh/owl-body.svg?raw";
import wingSvg from "../art/sleigh/owl-wing.svg?raw";
import { glow } from "../stage/pen.ts";
import { paintedPicture, svgPicture } from "../stage/picture.ts";
import type { Stage } from "../stage/stage.ts";

const IMP = svgPicture(spriteSource("imp"), { width: 1.5, anchorY: 61 / 64 });
const OWL = svgPicture(owlSvg, { width: 1.8 });
const WING = svgPicture(wingSvg, { width: 0.92, height: 1.05, anchorX: 0.86, anchorY: 0.66 });
const BOMB = svgPicture(spriteSource("bomb"), { width: 0.9, anchorX: 29 / 64, anchorY: 40 / 64 });
const PRESENT = svgPicture(spriteSource("present"), { width: 0.8 });
const light = (colours: string[]) => paintedPicture({ width: 1.6 }, (pen) => glow(pen, 0.8, 0.8, 0.8, colours));
const WARM = light(["#ffe09acc", "#ffc08055", "#f79c8c00"]);
const DANGER = light(["#ffb4abdd", "#ff6a5c77", "#ff6a5c00"]);
const TRAIL_DOTS = 5;

export function drawMonster(stage: Stage, monster: MonsterPath, at: Point, tick: number): void {
  const x = at.x / TILE;
  const beat = Math.sin((tick + monster.phase) * 0.55);
  if (monster.kind === "flyer") {
    const y = at.y / TILE;
    stage.draw(WING, x - 0.28, y + 0.05, 1, 1, 1, 0.6 * beat - 0.2);
    stage.draw(WING, x + 0.28, y + 0.05, -1, 1, 1, 0.2 - 0.6 * beat);
    stage.draw(OWL, x, y, 1, 1, 1, -0.1);
    return;
  }
  const feet = at.y + MONSTER_SIZE / 2;
  const stretch = feet < GROUND_Y ? 0.1 : 0.05 * beat;
  stage.draw(IMP, x, feet / TILE + 0.05, stretch - 1, 1 + stretch, 1, feet < GROUND_Y ? -0.15 : 0.12 * beat);
}

export function drawBomb(stage: Stage, bomb: Launch, tick: number): void {
  const at = bombAt(bomb, tick);
  if (hasLanded(at)) return;
  const age = tick - bomb.tick;
  stage.draw(DANGER, at.x / TILE, at.y / TILE, 0.9 + 0.1 * Math.sin(age));
  stage.draw(BOMB, at.x / TILE, at.y / TILE, 1, 1, 1, -0.08 * age);
}

export function drawPresent(stage: Stage, present: Launch, tick: number): void {
  const at = presentAt(present, tick);
  if (hasLanded(at)) return;
  const age = tick - present.tick;
  for (let dot = 1; dot <= TRAIL_DOTS && dot < age; dot++) {
    const { x, y } = presentAt(present, tick - dot);
    stage.draw(WARM, x / TILE, y / TILE, 0.45 - 0.06 * dot);
  }
  stage.draw(WARM, at.x / TILE, at.y / TILE);
  stage.draw(PRESENT, at.x / TILE, at.y / TILE, 1, 1, 1, 0.3 * age);
}
