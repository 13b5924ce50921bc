import { LIVES } from "../../../../shared/defence/content/waves.ts";
import { markOf, Tile, tileOf } from "../../../../shared/defence/tiles.ts";
import type { Landmark, Plan } from "../ground/plan.ts";
import { EFFECTS } from "../pictures/effects.ts";
import { hearthPicture, nestPicture, warpPicture } from "../pictures/landmarks.ts";
import { drawRing, GOLD, light } from "../pictures/marks.ts";
import type { Scene } from "../scene.ts";

const FLINCH_MS = 500;
/** A landmark's foot is this share of its size below its middle. */
export const FOOT = 0.4;

/** The nests, hearths, warps and pellets: tiles that move. */
export class Landmarks {
  /** When a monster last reached a hearth, in milliseconds. */
  struckAt = Number.NEGATIVE_INFINITY;
  highlighted: readonly number[] = [];
  private readonly warps: number[];

  constructor(private readonly scene: Scene) {
    const { grid } = scene.board;
    this.warps = [...grid.keys()].filter((cell) => tileOf(grid[cell]) === Tile.warp);
  }

  draw({ nests, hearths }: Plan, lives: number): void {
    const { scene } = this;
    const { stage, board } = scene;
    for (const cell of this.warps) {
      stage.draw(warpPicture(markOf(board.grid[cell])), scene.xOf(cell), scene.yOf(cell), 1 + 0.04 * scene.swing(0.7));
    }
    for (const cell of board.pellets) {
      const y = scene.yOf(cell) + 0.04 * scene.swing(0.8, cell);
      stage.draw(EFFECTS.pellet, scene.xOf(cell), y, 1, 1, 1, 0.12 * scene.swing(0.4, cell));
    }
    for (const { x, y, size } of nests) {
      if (stage.shows(x, y, size)) stage.draw(nestPicture(size), x, y + size * FOOT);
    }
    for (const index of this.highlighted) {
      const nest = nests[index];
      if (nest) drawRing(stage, nest.x, nest.y, nest.size * 0.68, GOLD, scene.time);
    }
    for (const hearth of hearths) if (stage.shows(hearth.x, hearth.y, hearth.size)) this.drawHearth(hearth, lives);
  }

  /** The fire burns lower with each life lost, and goes out with the last. */
  private drawHearth({ x: middle, y, size }: Landmark, lives: number): void {
    const { scene } = this;
    const { stage, time } = scene;
    const flinch = Math.max(0, 1 - (scene.now - this.struckAt) / FLINCH_MS);
    const x = middle + flinch * 0.1 * scene.swing(11);
    const foot = y + size * FOOT;
    const squash = scene.calm ? 0 : flinch * 0.08;
    const flicker = (scene.swing(2.3) + scene.swing(3.7, 1) + scene.swing(6.1, 2)) / 3;

    for (let puff = 0; puff < 4; puff++) {
      const age = (time * 0.3 + puff / 4) % 1;
      const scale = size * (0.13 + 0.22 * age);
      const alpha = 0.8 * Math.min(age * 6, 1 - age);
      stage.draw(EFFECTS.puff, x + size * 0.3 * age * age, foot - size * (0.93 + 0.36 * age), scale, scale, alpha);
    }
    stage.draw(hearthPicture(size), x, foot, 1 + squash, 1 - squash);
    if (flinch > 0) stage.draw(light("#ff3050"), x, y, size * 0.9, size * 0.9, flinch * 0.8);
    if (lives === 0) return;
    const fire = size * (0.18 + (0.14 * lives) / LIVES) * (1 - 0.5 * flinch);
    stage.draw(
      EFFECTS.flame,
      x,
      foot - size * 0.085,
      fire * (1 - 0.06 * flicker),
      fire * (1.05 + 0.16 * flicker),
      1,
      0.05 * scene.swing(1.3),
    );
    stage.draw(light("#ffd98a"), x, foot - size * 0.2, size * 0.33, size * 0.3, 0.4 + 0.2 * flicker);

    for (let ember = 0; ember < 6; ember++) {
      const age = (time * 0.22 + ember * 0.381) % 1;
      const across = (ember & 1 ? 1 : -1) * size * (0.46 + 0.04 * ember) + 0.12 * Math.sin(age * 7 + ember);
      stage.draw(EFFECTS.star, middle + across, foot - size * (0.2 + 0.75 * age), 0.24 * Math.sin(age * Math.PI));
    }
  }
}
