// Short ways to paint the shapes that most pictures are made of.
import type { Pen } from "./picture.ts";

export const TURN = 2 * Math.PI;

export function fill(pen: Pen, colour: string | CanvasGradient): void {
  pen.fillStyle = colour;
  pen.fill();
}

export function stroke(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

export function oval(pen: Pen, x: number, y: number, radiusX: number, radiusY = radiusX): Pen {
  pen.beginPath();
  pen.ellipse(x, y, radiusX, radiusY, 0, 0, TURN);
  return pen;
}

export function box(pen: Pen, x: number, y: number, width: number, height: number, radius: number): Pen {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  return pen;
}

/** Strokes SVG path data. */
export function line(pen: Pen, path: string, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

/** A round light whose colours are evenly spaced from its middle to its edge. */
export function glow(pen: Pen, x: number, y: number, radius: number, colours: readonly string[]): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  pen.fillStyle = gradient;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}
