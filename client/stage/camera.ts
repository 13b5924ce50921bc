import type { Point } from "../../shared/core/grid.ts";

export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** CSS pixels that panels cover along each edge. */
export type Insets = Area;

export interface Framing {
  /** In cells. */
  width: number;
  height: number;
  /** Cells of scenery kept in view round the board. */
  margin?: number;
  /** The board may turn 90° clockwise where that shows it much larger. */
  turns?: boolean;
}

/** CSS pixels. */
const LARGEST_CELL = 96;
const WORTH_TURNING = 1.2;

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

/**
 * Maps between three spaces. The board's is the rules' own, in cells. The scene's is the board as it is shown, turned
 * or not, and everything is drawn in it. The screen's is CSS pixels from the stage's upper left corner.
 */
export class Camera {
  /** Device pixels a cell: a whole number, so that tiles meet without seams. */
  cellPixels = 1;
  /** Where the scene's origin is, in whole device pixels. */
  originX = 0;
  originY = 0;
  pixelRatio = 1;
  turned = false;
  /** The part of the scene that is on screen. */
  readonly view: Area = { left: 0, top: 0, right: 0, bottom: 0 };

  private screen = { width: 1, height: 1 };
  private insets: Insets = { left: 0, top: 0, right: 0, bottom: 0 };
  /** The cell size asked for. The whole board is shown if that is larger. */
  private wantedSize = 0;
  private fittingSize = 1;
  /** The board's point in the middle of the uncovered part of the screen. */
  private focus: Point = { x: 0, y: 0 };

  constructor(private framing: Framing) {}

  /** CSS pixels a cell. */
  get cellSize(): number {
    return this.cellPixels / this.pixelRatio;
  }

  get sceneWidth(): number {
    return this.turned ? this.framing.height : this.framing.width;
  }

  get sceneHeight(): number {
    return this.turned ? this.framing.width : this.framing.height;
  }

  sceneX(x: number, y: number): number {
    return this.turned ? this.framing.height - y : x;
  }

  sceneY(x: number, y: number): number {
    return this.turned ? x : y;
  }

  sceneToBoard(x: number, y: number): Point {
    return this.turned ? { x: y, y: this.framing.height - x } : { x, y };
  }

  boardToScreen({ x, y }: Point): Point {
    return {
      x: (this.originX + this.sceneX(x, y) * this.cellPixels) / this.pixelRatio,
      y: (this.originY + this.sceneY(x, y) * this.cellPixels) / this.pixelRatio,
    };
  }

  screenToBoard({ x, y }: Point): Point {
    return this.sceneToBoard(
      (x * this.pixelRatio - this.originX) / this.cellPixels,
      (y * this.pixelRatio - this.originY) / this.cellPixels,
    );
  }

  /** Shows another board, whole or with cells of `cellSize`. */
  frame(framing: Framing, cellSize = 0): void {
    this.framing = framing;
    this.wantedSize = cellSize;
    this.place();
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.screen = { width, height };
    this.pixelRatio = pixelRatio;
    this.place();
  }

  setInsets(insets: Insets): void {
    this.insets = insets;
    this.place();
  }

  /** Drags the board by CSS pixels. */
  panBy(dx: number, dy: number): void {
    const { x, y } = this.focus;
    this.lookAt(this.sceneToBoard(this.sceneX(x, y) - dx / this.cellSize, this.sceneY(x, y) - dy / this.cellSize));
  }

  /** Keeps what is under a screen point where it is. */
  zoomAt(point: Point, factor: number): void {
    const held = this.screenToBoard(point);
    const size = Math.min(Math.max(this.wantedSize, this.fittingSize) * factor, LARGEST_CELL);
    this.wantedSize = size > this.fittingSize ? size : 0;
    this.place();
    const slipped = this.boardToScreen(held);
    this.panBy(point.x - slipped.x, point.y - slipped.y);
  }

  /** Moves a share of the way to having a board point in the middle. */
  lookAt({ x, y }: Point, share = 1): void {
    this.focus = { x: this.focus.x + (x - this.focus.x) * share, y: this.focus.y + (y - this.focus.y) * share };
    this.place();
  }

  /** Pans as little as brings a board point, and two cells round it, clear of the panels. */
  reveal(point: Point): void {
    const { x, y } = this.boardToScreen(point);
    const { insets, screen } = this;
    const room = 2 * this.cellSize;
    this.panBy(
      clamp(x, insets.left + room, screen.width - insets.right - room) - x,
      clamp(y, insets.top + room, screen.height - insets.bottom - room) - y,
    );
  }

  private place(): void {
    const { framing, insets, screen, pixelRatio, view, focus } = this;
    const margin = framing.margin ?? 0;
    const freeWidth = Math.max(1, screen.width - insets.left - insets.right);
    const freeHeight = Math.max(1, screen.height - insets.top - insets.bottom);
    const fit = (columns: number, rows: number) =>
      Math.min(freeWidth / (columns + 2 * margin), freeHeight / (rows + 2 * margin));
    this.turned =
      framing.turns === true &&
      screen.height > screen.width &&
      fit(framing.height, framing.width) > WORTH_TURNING * fit(framing.width, framing.height);
    this.fittingSize = fit(this.sceneWidth, this.sceneHeight);
    this.cellPixels = Math.max(1, Math.floor(Math.max(this.wantedSize, this.fittingSize) * pixelRatio + 1e-6));

    const keepInside = (middle: number, cells: number, free: number) => {
      const slack = Math.max(0, cells / 2 + margin - free / 2 / this.cellSize);
      return clamp(middle, cells / 2 - slack, cells / 2 + slack);
    };
    const x = keepInside(this.sceneX(focus.x, focus.y), this.sceneWidth, freeWidth);
    const y = keepInside(this.sceneY(focus.x, focus.y), this.sceneHeight, freeHeight);
    this.focus = this.sceneToBoard(x, y);
    this.originX = Math.round((insets.left + freeWidth / 2) * pixelRatio - x * this.cellPixels);
    this.originY = Math.round((insets.top + freeHeight / 2) * pixelRatio - y * this.cellPixels);
    view.left = -this.originX / this.cellPixels;
    view.top = -this.originY / this.cellPixels;
    view.right = view.left + screen.width / this.cellSize;
    view.bottom = view.top + screen.height / this.cellSize;
  }
}
