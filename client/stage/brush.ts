import { createPen, type Pen, type Picture, paintAt, pixelBox } from "./picture.ts";

interface Stamp {
  canvas: HTMLCanvasElement;
  left: number;
  top: number;
}

/** A pen that measures in cells, and repeats pictures cheaply by rasterising each one once. */
export class Brush {
  private readonly stamps = new Map<Picture, Stamp>();

  constructor(
    readonly pen: Pen,
    readonly cellPixels: number,
  ) {}

  stamp(picture: Picture, x: number, y: number): void {
    const { cellPixels } = this;
    const { canvas, left, top } = this.stamps.get(picture) ?? this.cut(picture);
    this.pen.drawImage(
      canvas,
      (Math.round(x * cellPixels) - left) / cellPixels,
      (Math.round(y * cellPixels) - top) / cellPixels,
      canvas.width / cellPixels,
      canvas.height / cellPixels,
    );
  }

  private cut(picture: Picture): Stamp {
    const { left, top, width, height } = pixelBox(picture, this.cellPixels);
    const pen = createPen(width, height);
    paintAt(pen, picture, left, top, this.cellPixels);
    const stamp = { canvas: pen.canvas, left, top };
    this.stamps.set(picture, stamp);
    return stamp;
  }
}
