import { type Signal, signal } from "@preact/signals";
import { columnOf, type Point, rowOf, type TileMap } from "../../shared/core/grid.ts";
import { COUNTDOWN_TICKS, createQueue, type Stamped } from "../../shared/core/inputs.ts";
import type { PlayerId } from "../../shared/core/players.ts";
import type { GameEvent } from "../../shared/match/protocol.ts";
import { ownerOf } from "../../shared/paint/painter.ts";
import { play } from "../audio/index.ts";
import type { MatchLink } from "../net/link.ts";
import { Predictor } from "../prediction/predictor.ts";
import { countdownAt, type Scene } from "../side-games/field.tsx";
import { Sparks } from "../stage/sparks.ts";
import type { Stage } from "../stage/stage.ts";
import { reducedMotion } from "../ui/kit/index.ts";
import { foresee, PAINT_LEAD } from "./foresight.ts";
import { ShownPainter } from "./painters.ts";
import { daubOf, yardOf } from "./pictures.ts";

const POP_MS = 200;

/** The player's own painter is drawn at the predicted tick, and the others as the server last had them. */
export class PaintScene implements Scene {
  readonly countdown: Signal<number>;
  /** The player's, as shown. */
  readonly score = signal(0);
  private readonly predictor: Predictor<Stamped>;
  private readonly painters = new Map<string, ShownPainter>();
  private readonly sparks = new Sparks({ size: 0.45, slowest: 3, fastest: 9, seconds: 0.6, settles: true });
  private field: TileMap = { width: 1, height: 1, grid: [] };
  /** When each painted cell was first drawn. */
  private readonly paintedAt = new Map<number, number>();

  constructor(private readonly link: MatchLink) {
    this.predictor = new Predictor(link, PAINT_LEAD);
    this.countdown = signal(countdownAt(link.state.tick, COUNTDOWN_TICKS));
    this.copyField();
  }

  get size() {
    return this.field;
  }

  steer(): void {
    this.link.send({ type: "steer", tick: this.predictor.stamp({}) });
    play("turn");
  }

  notePatch(now: number): void {
    this.predictor.notePatch(now);
    this.copyField();
  }

  react(event: GameEvent): void {
    if (event.type === "painter-stopped" && !reducedMotion.peek()) this.sparks.burst(event.x + 0.5, event.y + 0.5);
  }

  /** The pin would hide the way ahead, so a player has it only until they set off. */
  headOf(player: PlayerId): Point | undefined {
    const at = this.painters.get(player)?.at;
    return at && this.score.peek() === 0 ? { x: at.x, y: at.y - 0.9 } : undefined;
  }

  draw(stage: Stage, now: number, elapsed: number): void {
    const { field, predictor } = this;
    const { paint, tick: newest } = this.link.state;
    if (!paint) return;
    predictor.advance(now);
    const me = this.link.me.peek().player;
    const sent = me && paint.painters.get(me);
    const mine = sent && foresee(field, sent, predictor.queueAfter(sent.heard), newest, predictor.tick);
    this.countdown.value = countdownAt(predictor.tick, sent?.startsAt ?? COUNTDOWN_TICKS);
    this.score.value = mine?.brush.score ?? 0;

    stage.draw(yardOf(field.width), 0, 0);
    field.grid.forEach((tile, cell) => {
      const owner = ownerOf(tile) ?? (mine?.cells.includes(cell) ? me : undefined);
      if (owner) this.drawPaint(stage, owner, cell, now);
    });
    // The others are further on than they show, so their way ahead is marked as wet.
    for (const [player, painter] of paint.painters) {
      if (!mine || player === me) continue;
      for (const cell of foresee(field, painter, createQueue(), newest, predictor.tick).cells) {
        stage.draw(daubOf(player as PlayerId), columnOf(field, cell) + 0.5, rowOf(field, cell) + 0.5, 0.8, 0.8, 0.3);
      }
    }
    for (const player of this.painters.keys()) if (!paint.painters.has(player)) this.painters.delete(player);
    for (const [player, painter] of [...paint.painters].sort(([, one], [, other]) => one.y - other.y)) {
      const own = player === me ? mine : undefined;
      const shown = this.painters.get(player) ?? new ShownPainter(player as PlayerId, player === me, painter);
      this.painters.set(player, shown);
      shown.draw(stage, own?.brush ?? painter, own?.isTurning ?? false, now, elapsed);
    }
    this.sparks.draw(stage, elapsed);
  }

  private drawPaint(stage: Stage, owner: PlayerId, cell: number, now: number): void {
    if (!this.paintedAt.has(cell)) this.paintedAt.set(cell, now);
    const age = reducedMotion.peek() ? 1 : Math.min(1, (now - (this.paintedAt.get(cell) ?? 0)) / POP_MS);
    const swell = 1 + 0.25 * Math.sin(Math.PI * age);
    stage.draw(daubOf(owner), columnOf(this.field, cell) + 0.5, rowOf(this.field, cell) + 0.5, swell);
  }

  /** The synced list is slow to index, and is read in full every frame. */
  private copyField(): void {
    const { paint } = this.link.state;
    if (paint) this.field = { width: paint.width, height: paint.height, grid: paint.grid.toArray() };
  }
}
