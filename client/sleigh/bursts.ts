import type { Point } from "../../shared/core/grid.ts";
import { TICKS_PER_SECOND } from "../../shared/core/time.ts";
import { TILE } from "../../shared/sleigh/ground.ts";
import { POINTS_PER_MONSTER } from "../../shared/sleigh/world.ts";
import { OUTLINE } from "../art/index.ts";
import { glow } from "../stage/pen.ts";
import { paintedPicture } from "../stage/picture.ts";
import { Sparks } from "../stage/sparks.ts";
import type { Stage } from "../stage/stage.ts";

const tilesASecond = (pixelsATick: number) => (pixelsATick * TICKS_PER_SECOND) / TILE;
const SPARKS = { size: 0.6, slowest: tilesASecond(4), fastest: tilesASecond(6), seconds: 0.4 };
const FLASH_MS = 220;
const POINTS_MS = 800;

const FLASH = paintedPicture({ width: 3 }, (pen) => glow(pen, 1.5, 1.5, 1.5, ["#fffbe6", "#ffc08099", "#f79c8c00"]));
const POINTS = paintedPicture({ width: 1.6, height: 0.8 }, (pen) => {
  pen.scale(1 / 40, 1 / 40);
  Object.assign(pen, { font: "700 26px Fredoka", textAlign: "center", lineJoin: "round", lineWidth: 6 });
  Object.assign(pen, { strokeStyle: OUTLINE, fillStyle: "#ffc93c" });
  pen.strokeText(`+${POINTS_PER_MONSTER}`, 32, 25);
  pen.fillText(`+${POINTS_PER_MONSTER}`, 32, 25);
});

/** What is left when something bursts: a flash, sparks, and any points that it was worth. */
export class Bursts {
  private readonly sparks = new Sparks(SPARKS);
  private flashes: (Point & { age: number; scored: boolean })[] = [];

  /** At a point in pixels. `force` multiplies the sparks' speed. */
  add(at: Point, force: number, scored = false): void {
    const [x, y] = [at.x / TILE, at.y / TILE];
    this.sparks.burst(x, y, force);
    this.flashes.push({ x, y, age: 0, scored });
  }

  draw(stage: Pick<Stage, "draw">, elapsed: number): void {
    this.sparks.draw(stage, elapsed);
    for (const flash of this.flashes) {
      const { x, y, scored } = flash;
      flash.age += elapsed;
      const bright = 1 - flash.age / FLASH_MS;
      if (bright > 0) stage.draw(FLASH, x, y, 1.2 - 0.6 * bright, undefined, bright);
      const life = flash.age / POINTS_MS;
      if (scored) stage.draw(POINTS, x, y - 0.4 - Math.sqrt(life), 1, 1, 3 * (1 - life));
    }
    this.flashes = this.flashes.filter(({ age }) => age < POINTS_MS);
  }
}
