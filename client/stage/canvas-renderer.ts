import { penOf } from "./picture.ts";
import { CORNER, QUAD } from "./quads.ts";
import type { Renderer } from "./renderer.ts";

/** Copies each quad from the atlas by itself. */
export function createCanvasRenderer(canvas: HTMLCanvasElement): Renderer {
  const pen = penOf(canvas);
  return {
    render({ numbers, count }, atlas) {
      pen.resetTransform();
      pen.clearRect(0, 0, canvas.width, canvas.height);
      for (let start = 0; start < count * QUAD; start += QUAD) {
        const [right, below] = [start + CORNER, start + 3 * CORNER];
        const [x, y, atlasX, atlasY] = [numbers[start], numbers[start + 1], numbers[start + 2], numbers[start + 3]];
        pen.globalAlpha = numbers[start + 4];
        pen.setTransform(numbers[right] - x, numbers[right + 1] - y, numbers[below] - x, numbers[below + 1] - y, x, y);
        pen.drawImage(
          atlas.canvas,
          atlasX,
          atlasY,
          numbers[right + 2] - atlasX,
          numbers[below + 3] - atlasY,
          0,
          0,
          1,
          1,
        );
      }
    },
    destroy() {},
  };
}
