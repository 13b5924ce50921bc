import { type Point, STEP_X, STEP_Y, turnRight } from "../../shared/core/grid.ts";
import type { PlayerId } from "../../shared/core/players.ts";
import type { Brush } from "../../shared/paint/painter.ts";
import { play } from "../audio/index.ts";
import { TURN } from "../stage/pen.ts";
import type { Stage } from "../stage/stage.ts";
import { reducedMotion } from "../ui/kit/index.ts";
import { badgeOf, HALO, NURIKABE, POINTER, splashOf } from "./pictures.ts";

/** It closes on its cell by e in this long: well inside a step, so that it is seen where a click would turn it. */
const GLIDE_MS = 35;
const BUMP_MS = 450;

/** One Nurikabe on screen, gliding after its brush. */
export class ShownPainter {
  /** The middle of its feet, in cells. */
  readonly at: Point;
  private score: number;
  private stoppedFor: number;

  constructor(
    private readonly player: PlayerId,
    private readonly isMine: boolean,
    brush: Brush,
  ) {
    this.at = { x: brush.x + 0.5, y: brush.y + 0.5 };
    this.score = brush.score;
    this.stoppedFor = brush.stopped ? BUMP_MS : 0;
  }

  draw(stage: Stage, brush: Brush, isTurning: boolean, now: number, elapsed: number): void {
    const { at, player } = this;
    const share = 1 - Math.exp(-elapsed / GLIDE_MS);
    at.x += (brush.x + 0.5 - at.x) * share;
    at.y += (brush.y + 0.5 - at.y) * share;
    if (this.isMine && brush.score > this.score) play("paint");
    this.score = brush.score;
    if (brush.stopped && this.stoppedFor === 0 && elapsed < BUMP_MS) play("bump");
    this.stoppedFor = brush.stopped ? this.stoppedFor + elapsed : 0;

    const motion = reducedMotion.peek() ? 0 : 1;
    const heading = isTurning ? turnRight(brush.heading) : brush.heading;
    const ahead = (cells: number) => [at.x + STEP_X[heading] * cells, at.y + STEP_Y[heading] * cells] as const;
    if (this.isMine && !brush.stopped) stage.draw(HALO, at.x, at.y - 0.1);
    let sway = 0.1 * Math.sin(now / (brush.score > 0 ? 32 : 160));
    if (brush.stopped) {
      const calm = Math.min(1, this.stoppedFor / BUMP_MS);
      stage.draw(splashOf(player), ...ahead(0.45), 0.9 + 0.7 * Math.min(1, 4 * calm));
      sway = 0.4 * (1 - calm) * Math.sin(calm * 3 * TURN);
    } else {
      stage.draw(POINTER, ...ahead(heading === 0 ? 1.35 : 1), 1, 1, this.isMine ? 1 : 0.5, ((heading - 1) * TURN) / 4);
    }
    stage.draw(NURIKABE, at.x, at.y + 0.15, 1, brush.stopped ? 0.92 : 1, 1, sway * motion);
    stage.draw(badgeOf(player), at.x - 0.45, at.y + 0.25);
  }
}
