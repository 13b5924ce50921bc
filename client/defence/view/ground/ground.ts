import { columnOf, rowOf, type TileMap } from "../../../../shared/core/grid.ts";
import { PLAYER_IDS } from "../../../../shared/core/players.ts";
import { type Board, createBoard, reflow, setTile } from "../../../../shared/defence/board.ts";
import { type RouteStep, traceRoute } from "../../../../shared/defence/route.ts";
import { Backdrop } from "../../../stage/backdrop.ts";
import type { Brush } from "../../../stage/brush.ts";
import type { Area } from "../../../stage/camera.ts";
import { allReady } from "../../../stage/picture.ts";
import type { Stage } from "../../../stage/stage.ts";
import { grown } from "../../../stage/tile-map.ts";
import { FOOTPRINT, paintFloor, paintLights } from "./floor.ts";
import { PINES, paintForest } from "./forest.ts";
import { createPlan, type Plan, planCell, routeBits } from "./plan.ts";
import { ROCK } from "./rocks.ts";
import { paintSolids, wallPrint } from "./walls.ts";

/** Firelight again, faintly, so that it falls on the walls too. */
const WARMTH = ["#ffb0603c", "#ffb06034", "#ff9a8018", "#ff9a8000"];

export function paintGround(brush: Brush, plan: Plan, area: Area): void {
  paintFloor(brush, plan, area);
  paintForest(brush, plan, area);
  paintSolids(brush, plan, area);
  paintLights(brush, plan.hearths, 2.2, WARMTH);
}

export interface TileChange {
  cell: number;
  before: number;
  after: number;
}

/** The tiles on show and their route, painted once and then only where they change. */
export class Ground {
  readonly board: Board;
  route: RouteStep[];
  plan: Plan;
  /** False until its pictures have loaded. */
  shown = false;
  /** Cells of the board painted so far, repaints included. */
  cellsPainted = 0;
  private readonly backdrop: Backdrop;
  private readonly pictures = [...PINES, FOOTPRINT, ROCK, ...PLAYER_IDS.map(wallPrint)];

  constructor(
    private readonly stage: Stage,
    map: TileMap,
  ) {
    this.board = createBoard(map);
    this.route = traceRoute(this.board);
    this.plan = createPlan(this.board, this.route, stage.camera.turned);
    this.backdrop = new Backdrop(stage, (brush, area) => {
      const span = (from: number, to: number, end: number) =>
        Math.max(0, Math.min(end, Math.ceil(to)) - Math.max(0, Math.floor(from)));
      this.cellsPainted += span(area.left, area.right, this.plan.width) * span(area.top, area.bottom, this.plan.height);
      paintGround(brush, this.plan, area);
    });
    allReady(this.pictures);
  }

  /** Takes on another grid, and returns what differs. */
  show(grid: readonly number[]): TileChange[] {
    const { board, plan } = this;
    const changes: TileChange[] = [];
    for (let cell = 0; cell < grid.length; cell++) {
      if (grid[cell] === board.grid[cell]) continue;
      changes.push({ cell, before: board.grid[cell], after: grid[cell] });
      setTile(board, cell, grid[cell]);
      plan.grid[planCell(plan, board, cell)] = grid[cell];
      // Its neighbours join it, and their tops and shadows reach a little further.
      this.invalidate(planCell(plan, board, cell), 1.25);
    }
    if (reflow(board)) this.retrace();
    return changes;
  }

  /** Call once a frame. */
  refresh(): void {
    const { turned } = this.stage.camera;
    if (turned !== this.plan.turned) this.plan = createPlan(this.board, this.route, turned);
    this.shown ||= allReady(this.pictures);
    if (this.shown) this.backdrop.refresh();
  }

  destroy(): void {
    this.backdrop.destroy();
  }

  private retrace(): void {
    const { board, plan } = this;
    this.route = traceRoute(board);
    const bits = routeBits(plan, board, this.route);
    for (let cell = 0; cell < bits.length; cell++) if (bits[cell] !== plan.route[cell]) this.invalidate(cell, 0);
    plan.route = bits;
  }

  private invalidate(cell: number, reach: number): void {
    const left = columnOf(this.plan, cell);
    const top = rowOf(this.plan, cell);
    this.backdrop.invalidate(grown({ left, top, right: left + 1, bottom: top + 1 }, reach));
  }
}
