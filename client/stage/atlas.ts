import { CanvasSource } from "pixi.js";
import type { Point } from "../../shared/core/grid.ts";
import { createPen, type Pen, type Picture, paintAt, pixelBox } from "./picture.ts";

/** Pixels. Every device that runs WebGL 2 in a current browser takes the largest. */
const FIRST_SIDE = 1024;
const LARGEST_SIDE = 4096;

/** A picture's place in the atlas, in pixels. */
export interface Slot extends Point {
  width: number;
  height: number;
  /** From its corner to its anchor. */
  left: number;
  top: number;
  unzoomed: boolean;
  /** Atlas pixels to one unit of the picture's size. */
  density: number;
}

/** One texture that holds every picture drawn so far, each rasterised for the screen when first asked for. */
export class Atlas {
  readonly canvas: HTMLCanvasElement;
  private readonly source: CanvasSource;
  private readonly pen: Pen;
  private readonly slots = new Map<Picture, Slot>();
  private shelf = { x: 0, y: 0, height: 0 };
  private changed = false;
  private full = false;
  private wiped = false;

  constructor(
    readonly cellPixels: number,
    readonly pixelRatio: number,
    readonly side = FIRST_SIDE,
  ) {
    this.pen = createPen(side, side);
    this.canvas = this.pen.canvas;
    this.source = new CanvasSource({ resource: this.canvas });
    this.canvas.addEventListener("contextrestored", () => {
      this.wiped = true;
    });
  }

  /** Nothing while the picture loads, or until the next frame if the atlas has filled up. */
  slotOf(picture: Picture): Slot | undefined {
    return this.slots.get(picture) ?? (this.full || !picture.isReady() ? undefined : this.add(picture));
  }

  /** The atlas for the next frame: this one, unless it is full, was wiped by a graphics reset or was made for another sharpness. */
  renewed(cellPixels: number, pixelRatio: number): Atlas {
    if (!this.full && !this.wiped && cellPixels === this.cellPixels && pixelRatio === this.pixelRatio) return this;
    return new Atlas(cellPixels, pixelRatio, this.full ? Math.min(this.side * 2, LARGEST_SIDE) : this.side);
  }

  /** The texture, with every picture added so far. */
  uploaded(): CanvasSource {
    if (this.changed) this.source.update();
    this.changed = false;
    return this.source;
  }

  destroy(): void {
    this.source.destroy();
  }

  private add(picture: Picture): Slot | undefined {
    const { unzoomed = false } = picture;
    const sharpest = LARGEST_SIDE / 2 / Math.max(picture.width, picture.height);
    const density = Math.min(unzoomed ? this.pixelRatio : this.cellPixels, sharpest);
    const { left, top, width, height } = pixelBox(picture, density);
    const corner = this.reserve(width, height);
    if (!corner) return undefined;
    const { x, y } = corner;
    paintAt(this.pen, picture, x + left, y + top, density);
    this.changed = true;

    const slot = { x, y, width, height, left, top, unzoomed, density };
    this.slots.set(picture, slot);
    return slot;
  }

  private reserve(width: number, height: number): Point | undefined {
    if (this.shelf.x + width > this.side) this.shelf = { x: 0, y: this.shelf.y + this.shelf.height, height: 0 };
    const { shelf } = this;
    this.full = width > this.side || shelf.y + height > this.side;
    if (this.full) return undefined;
    shelf.x += width;
    shelf.height = Math.max(shelf.height, height);
    return { x: shelf.x - width, y: shelf.y };
  }
}
