import { CanvasSource, Rectangle, Texture } from "pixi.js";
import { createPen, type Pen, type Picture, paintAt, pixelBox } from "./picture.ts";

/** Pixels. Every device that runs WebGL 2 in a current browser takes the largest. */
const FIRST_SIDE = 1024;
const LARGEST_SIDE = 4096;

/** A picture's place in the atlas. */
export interface Slot {
  texture: Texture;
  anchorX: number;
  anchorY: number;
  /** Atlas pixels to one unit of the picture's size. */
  density: number;
}

/** One texture that holds every picture drawn so far, each rasterised for the screen when first asked for. */
export class Atlas {
  readonly texture: Texture;
  private readonly pen: Pen;
  private readonly slots = new Map<Picture, Slot>();
  private shelf = { x: 0, y: 0, height: 0 };
  private changed = false;
  private full = false;
  private wiped = false;

  constructor(
    readonly cellPixels: number,
    readonly pixelRatio: number,
    private readonly side = FIRST_SIDE,
  ) {
    this.pen = createPen(side, side);
    this.texture = new Texture({ source: new CanvasSource({ resource: this.pen.canvas }) });
    this.pen.canvas.addEventListener("contextrestored", () => {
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

  upload(): void {
    if (this.changed) this.texture.source.update();
    this.changed = false;
  }

  destroy(): void {
    for (const { texture } of this.slots.values()) texture.destroy();
    this.texture.destroy(true);
  }

  private add(picture: Picture): Slot | undefined {
    const sharpest = LARGEST_SIDE / 2 / Math.max(picture.width, picture.height);
    const density = Math.min(picture.unzoomed ? this.pixelRatio : this.cellPixels, sharpest);
    const { left, top, width, height } = pixelBox(picture, density);
    const frame = this.reserve(width, height);
    if (!frame) return undefined;
    paintAt(this.pen, picture, frame.x + left, frame.y + top, density);
    this.changed = true;

    const texture = new Texture({ source: this.texture.source, frame });
    const slot = { texture, anchorX: left / width, anchorY: top / height, density };
    this.slots.set(picture, slot);
    return slot;
  }

  private reserve(width: number, height: number): Rectangle | undefined {
    if (this.shelf.x + width > this.side) this.shelf = { x: 0, y: this.shelf.y + this.shelf.height, height: 0 };
    const { shelf } = this;
    this.full = width > this.side || shelf.y + height > this.side;
    if (this.full) return undefined;
    shelf.x += width;
    shelf.height = Math.max(shelf.height, height);
    return new Rectangle(shelf.x - width, shelf.y, width, height);
  }
}
