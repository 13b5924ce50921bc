import type { Slot } from "./atlas.ts";

/** A corner is its x and y on the canvas, its x and y in the atlas, all in pixels, and its alpha. */
export const CORNER = 5;
/** A quad is four corners, clockwise from the picture's upper left. */
export const QUAD = 4 * CORNER;
/** Radians. A whole crowd sways by less, and there a short formula is right to a pixel in 5,000. */
const SLIGHT_TURN = 0.1;

/** All that one frame draws, from the back to the front, in the form that the graphics card takes. */
export class Quads {
  numbers = new Float32Array(1024 * QUAD);
  count = 0;

  /** Scales and turns a picture about its anchor, and puts that at (`x`, `y`). */
  add(slot: Slot, x: number, y: number, scaleX: number, scaleY: number, alpha: number, rotation: number): void {
    const start = this.count++ * QUAD;
    if (start === this.numbers.length) this.grow();
    const { numbers } = this;
    const slight = Math.abs(rotation) < SLIGHT_TURN;
    const cos = slight ? 1 - (rotation * rotation) / 2 : Math.cos(rotation);
    const sin = slight ? rotation : Math.sin(rotation);
    for (let corner = 0; corner < 4; corner++) {
      const across = corner === 1 || corner === 2 ? slot.width : 0;
      const down = corner >= 2 ? slot.height : 0;
      const dx = (across - slot.left) * scaleX;
      const dy = (down - slot.top) * scaleY;
      const at = start + corner * CORNER;
      numbers[at] = x + dx * cos - dy * sin;
      numbers[at + 1] = y + dx * sin + dy * cos;
      numbers[at + 2] = slot.x + across;
      numbers[at + 3] = slot.y + down;
      numbers[at + 4] = alpha;
    }
  }

  private grow(): void {
    const numbers = new Float32Array(2 * this.numbers.length);
    numbers.set(this.numbers);
    this.numbers = numbers;
  }
}
