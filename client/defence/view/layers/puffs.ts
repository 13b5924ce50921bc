import type { Point } from "../../../../shared/core/grid.ts";
import { easeOut } from "../../../stage/easing.ts";
import type { Picture } from "../../../stage/picture.ts";
import type { Scene } from "../scene.ts";

const MOST_PUFFS = 200;

/** How a picture changes over its short life, while it fades. */
interface Motion {
  ms: number;
  /** Its scale at the start and at the end. */
  from: number;
  to: number;
  /** Cells that it drifts. */
  dx?: number;
  dy?: number;
  /** Milliseconds before it starts. */
  delay?: number;
}

interface Puff extends Point, Motion {
  picture: Picture;
  born: number;
}

/** Brief flourishes that run on the wall clock, so that building in a pause has them too. */
export class Puffs {
  private readonly puffs: Puff[] = [];

  constructor(private readonly scene: Scene) {}

  add(picture: Picture, { x, y }: Point, { ms, from, to, dx = 0, dy = 0, delay = 0 }: Motion): void {
    const { puffs, scene } = this;
    if (puffs.length >= MOST_PUFFS || !scene.stage.shows(x, y, to + 1)) return;
    puffs.push({ picture, x, y, ms, from, to, dx, dy, born: scene.now + delay });
  }

  /** `count` copies that fly `reach` cells outwards. */
  scatter(picture: Picture, at: Point, count: number, reach: number, motion: Motion): void {
    for (let index = 0; index < count; index++) {
      const angle = ((index + 0.5) / count) * 2 * Math.PI;
      this.add(picture, at, { ...motion, dx: Math.cos(angle) * reach, dy: Math.sin(angle) * reach * 0.8 });
    }
  }

  draw(): void {
    const { puffs, scene } = this;
    let kept = 0;
    for (const puff of puffs) {
      const life = (scene.now - puff.born) / puff.ms;
      if (life >= 1) continue;
      puffs[kept++] = puff;
      if (life < 0) continue;
      const eased = scene.calm ? 0.8 : easeOut(life);
      const scale = puff.from + (puff.to - puff.from) * eased;
      const { picture, x, y, dx = 0, dy = 0 } = puff;
      scene.stage.draw(picture, x + dx * eased, y + dy * eased, scale, scale, Math.min(1, 1.8 * (1 - life)));
    }
    puffs.length = kept;
  }
}
