import { Brush } from "./brush.ts";
import type { Area } from "./camera.ts";
import { createPen } from "./picture.ts";
import type { Stage } from "./stage.ts";
import { Still } from "./still.ts";

/** Device pixels along the side of the least that is repainted. */
const BLOCK = 96;

/** Paints all that shows in an area of the scene. The same area must always come out the same. */
type PaintArea = (brush: Brush, area: Area) => void;

/**
 * What seldom changes, on a canvas of its own behind the stage, where it costs a frame nothing.
 * It holds only what is in view: a pan slides it and paints the strips that come in.
 */
export class Backdrop {
  private readonly pen = createPen(1, 1, { alpha: false });
  private readonly still = new Still(this.pen.canvas);
  private brush = new Brush(this.pen, 0);
  /** The camera that the canvas was painted for. */
  private painted = { width: 0, height: 0, originX: 0, originY: 0, turned: false, pixelRatio: 0 };
  private stretched = false;
  private stale: Area[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly paintArea: PaintArea,
  ) {
    const { canvas } = this.pen;
    canvas.style.cssText = "position:absolute;left:0;top:0;pointer-events:none;transform-origin:0 0;visibility:hidden";
    canvas.addEventListener("contextrestored", () => {
      this.brush = new Brush(this.pen, 0);
    });
    stage.canvas.before(canvas);
  }

  invalidate(area: Area): void {
    this.stale.push(area);
  }

  /** Call once a frame. */
  refresh(): void {
    if (this.catchUp()) this.still.wake();
    else this.still.rest();
  }

  destroy(): void {
    this.still.wake();
    this.pen.canvas.remove();
  }

  /** Returns whether anything had changed. */
  private catchUp(): boolean {
    const { stage, painted } = this;
    const { cellPixels, originX, originY, turned, pixelRatio } = stage.camera;
    const resized = stage.pixels.width !== painted.width || stage.pixels.height !== painted.height;
    const moved = originX !== painted.originX || originY !== painted.originY;
    if (resized || turned !== painted.turned || pixelRatio !== painted.pixelRatio) this.repaint();
    else if (cellPixels !== stage.sharpness) this.stretch();
    else if (cellPixels !== this.brush.cellPixels || this.stretched) this.repaint();
    else if (moved || this.stale.length > 0) {
      if (moved) this.slide();
      this.mend();
    } else return false;
    return true;
  }

  private repaint(): void {
    const { canvas } = this.pen;
    const { width, height, style } = this.stage.canvas;
    const { cellPixels, originX, originY, turned, pixelRatio } = this.stage.camera;
    Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: style.width, height: style.height, transform: "" });
    if (cellPixels !== this.brush.cellPixels) this.brush = new Brush(this.pen, cellPixels);
    this.painted = { width, height, originX, originY, turned, pixelRatio };
    this.stretched = false;
    this.stale = [];
    this.paintPixels(0, 0, width, height);
  }

  /** Stands in for a repaint in the middle of a zoom. */
  private stretch(): void {
    const { cellPixels, originX, originY, pixelRatio } = this.stage.camera;
    const scale = cellPixels / this.brush.cellPixels;
    const x = (originX - this.painted.originX * scale) / pixelRatio;
    const y = (originY - this.painted.originY * scale) / pixelRatio;
    this.pen.canvas.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    this.stretched = true;
  }

  private slide(): void {
    const { pen, painted } = this;
    const { width, height } = pen.canvas;
    const { originX, originY } = this.stage.camera;
    const dx = originX - painted.originX;
    const dy = originY - painted.originY;
    Object.assign(painted, { originX, originY });
    pen.drawImage(pen.canvas, dx, dy);
    if (dx !== 0) this.paintPixels(dx > 0 ? 0 : width + dx, 0, Math.abs(dx), height);
    if (dy !== 0) this.paintPixels(0, dy > 0 ? 0 : height + dy, width, Math.abs(dy));
  }

  /** Repaints each run of blocks that a stale area touches. */
  private mend(): void {
    const { cellPixels, originX, originY } = this.stage.camera;
    const columns = Math.ceil(this.pen.canvas.width / BLOCK);
    const rows = Math.ceil(this.pen.canvas.height / BLOCK);
    const blocks = new Uint8Array(columns * rows);
    const inBlocks = (origin: number, cells: number) => Math.max(0, (origin + cells * cellPixels) / BLOCK);
    for (const area of this.stale.splice(0)) {
      const left = Math.floor(inBlocks(originX, area.left));
      const right = Math.min(columns, Math.ceil(inBlocks(originX, area.right)));
      const bottom = Math.min(rows, inBlocks(originY, area.bottom));
      for (let row = Math.floor(inBlocks(originY, area.top)); row < bottom; row++) {
        blocks.fill(1, row * columns + left, row * columns + right);
      }
    }
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const first = column;
        while (column < columns && blocks[row * columns + column]) column++;
        if (column > first) this.paintPixels(first * BLOCK, row * BLOCK, (column - first) * BLOCK, BLOCK);
      }
    }
  }

  private paintPixels(x: number, y: number, width: number, height: number): void {
    const { pen } = this;
    const { cellPixels, originX, originY } = this.stage.camera;
    pen.save();
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
    pen.setTransform(cellPixels, 0, 0, cellPixels, originX, originY);
    const { view } = this.stage.camera;
    this.paintArea(this.brush, {
      left: Math.max(view.left, (x - originX) / cellPixels),
      top: Math.max(view.top, (y - originY) / cellPixels),
      right: (Math.min(x + width, pen.canvas.width) - originX) / cellPixels,
      bottom: (Math.min(y + height, pen.canvas.height) - originY) / cellPixels,
    });
    pen.restore();
  }
}
