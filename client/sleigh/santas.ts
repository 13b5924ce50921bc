import type { Point } from "../../shared/core/grid.ts";
import { COUNTDOWN_TICKS } from "../../shared/core/inputs.ts";
import type { PlayerId } from "../../shared/core/players.ts";
import { exactScrollAt, GROUND_Y, type Holes, scrollAt, TILE } from "../../shared/sleigh/ground.ts";
import { hasFooting, KeyBit, type Runner } from "../../shared/sleigh/santa.ts";
import { play } from "../audio/index.ts";
import type { Stage } from "../stage/stage.ts";
import { reducedMotion } from "../ui/kit/index.ts";
import type { Foresight } from "./foresight.ts";
import { drawSanta, drawShadow, drawShield, SANTA_HEIGHT } from "./santa-figure.ts";

/** A correction shrinks by e in this long. */
const SETTLE_MS = 70;
const FALL_TICKS = 12;

/** One Santa on screen: where he is foreseen to be, with corrections eased in, and the sounds of his moves. */
export class ShownSanta {
  /** Just over his hat, in tiles, while he shows. */
  head?: Point;
  private last?: { tick: number; runner: Runner };
  /** Pixels between where he is drawn and where he is foreseen. */
  private slip = { x: 0, height: 0 };
  private stride = Math.random();
  private landedAt = Number.NEGATIVE_INFINITY;
  private heardThrow = 0;

  constructor(
    private readonly player: PlayerId,
    private readonly isMine: boolean,
  ) {}

  draw(stage: Stage, foresight: Foresight, holes: Holes, tick: number, elapsed: number): void {
    const runner = foresight.at(tick);
    this.follow(foresight, runner, tick, elapsed);
    this.head = undefined;
    const x = (runner.x + this.slip.x) / TILE;
    const height = Math.max(0, runner.height + this.slip.height);
    const y = (GROUND_Y - height) / TILE;
    const pose = {
      stride: tick > COUNTDOWN_TICKS ? this.stride : undefined,
      rise: runner.height > 0 ? runner.rise : undefined,
      sinceThrow: tick + 1 - runner.threwAt,
      sinceLanding: tick - this.landedAt,
      lean: (runner.held & KeyBit.right ? 0.12 : 0) - (runner.held & KeyBit.left ? 0.1 : 0),
    };

    if (runner.downAt > 0) {
      const age = Math.max(0, tick - runner.downAt);
      const fell = runner.height === 0 && !hasFooting(holes, scrollAt(runner.downAt) + runner.x);
      if (!fell || age > FALL_TICKS) return;
      const fall = { ...pose, rise: -1, lean: age * 0.12, alpha: 1 - (age / FALL_TICKS) ** 2 };
      drawSanta(stage, this.player, x, y + age * age * 0.03, fall);
      return;
    }

    if (hasFooting(holes, exactScrollAt(tick) + x * TILE)) drawShadow(stage, x, height / TILE);
    drawSanta(stage, this.player, x, y, pose);
    const safeTicks = runner.safeUntil - tick;
    if (safeTicks > 0) drawShield(stage, x, y, safeTicks, reducedMotion.peek());
    this.head = { x, y: y - SANTA_HEIGHT };
  }

  private follow(foresight: Foresight, runner: Runner, tick: number, elapsed: number): void {
    const { last, slip } = this;
    this.last = { tick, runner };
    if (!last || last.runner.downAt > 0) {
      this.slip = { x: 0, height: 0 };
      this.heardThrow = runner.threwAt;
      if (last && runner.downAt === 0) play("wake");
      return;
    }
    // Whatever has changed about the last frame's moment is news from the server, not movement.
    const revised = foresight.at(last.tick);
    const kept = Math.exp(-elapsed / SETTLE_MS);
    slip.x = (slip.x + last.runner.x - revised.x) * kept;
    slip.height = (slip.height + last.runner.height - revised.height) * kept;
    this.stride += (tick - last.tick) * (runner.held & KeyBit.right ? 0.11 : 0.075);

    const landed = last.runner.height > 0 && runner.height === 0;
    if (landed) this.landedAt = tick;
    if (runner.threwAt > this.heardThrow) play("throw");
    this.heardThrow = Math.max(this.heardThrow, runner.threwAt);
    if (!this.isMine) return;
    if (landed) play("land");
    if (last.runner.height === 0 && runner.height > 0) play("jump");
  }
}
