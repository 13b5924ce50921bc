import { columnOf, type Point, rowOf } from "../../../shared/core/grid.ts";
import { CELL, createSpot, dropFirstStep, locate } from "../../../shared/core/legs.ts";
import type { Board } from "../../../shared/defence/board.ts";
import type { Stage } from "../../stage/stage.ts";
import type { Actor } from "./replay/actors.ts";

/** What every layer needs to draw one frame. */
export class Scene {
  /** Game time, with a fraction. It stands still in a pause. */
  tick = 0;
  /** Milliseconds. */
  now = 0;
  /** The player asks for reduced motion. */
  calm = false;
  private readonly spot = createSpot();

  constructor(
    readonly stage: Stage,
    readonly board: Board,
  ) {}

  /** Seconds for decoration to move by: always 0 when calm. */
  get time(): number {
    return this.calm ? 0 : this.now / 1000;
  }

  /** Swings from -1 to 1 and back, `rate` times a second. Still when calm. */
  swing(rate: number, phase = 0): number {
    return this.calm ? 0 : Math.sin((this.now / 1000) * rate * 2 * Math.PI + phase);
  }

  /** The scene's x of a cell's middle. */
  xOf(cell: number): number {
    return this.stage.camera.sceneX(columnOf(this.board, cell) + 0.5, rowOf(this.board, cell) + 0.5);
  }

  yOf(cell: number): number {
    return this.stage.camera.sceneY(columnOf(this.board, cell) + 0.5, rowOf(this.board, cell) + 0.5);
  }

  middleOf(cell: number): Point {
    return { x: this.xOf(cell), y: this.yOf(cell) };
  }

  /** How much of a span of ticks has passed, from 0 to 1. */
  progressOf({ tick, until }: { tick: number; until: number }): number {
    return Math.min(1, Math.max(0, (this.tick - tick) / (until - tick)));
  }

  /** The scene's point for one of the board. */
  pointAt(x: number, y: number): Point {
    return { x: this.stage.camera.sceneX(x, y), y: this.stage.camera.sceneY(x, y) };
  }

  /** A heading of the board as the scene shows it. */
  shown(heading: number): number {
    return this.stage.camera.turned ? (heading + 1) & 3 : heading;
  }

  /** Moves an actor to where its leg has it now, looking the way that it goes. */
  place(actor: Actor): void {
    const { board, spot } = this;
    const { camera } = this.stage;
    locate(board, actor, this.tick, spot);
    // Time never runs back, so no later frame need walk this step again.
    if (spot.cell !== actor.cell) dropFirstStep(board, actor);
    actor.fineX = (camera.sceneX(spot.x / CELL, spot.y / CELL) * CELL + 0.5) | 0;
    actor.fineY = (camera.sceneY(spot.x / CELL, spot.y / CELL) * CELL + 0.5) | 0;
    actor.lastCell = spot.cell;
    actor.moving = spot.to !== spot.cell;
    if (!actor.moving) return;
    actor.way = this.shown(spot.heading);
    if (actor.way & 1) actor.side = 2 - actor.way;
  }
}
