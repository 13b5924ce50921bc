import { useLayoutEffect, useRef } from "preact/hooks";
import type { Controls } from "../input/controls.ts";

/** CSS pixels: the glass's width, and the gap between it and the finger. */
const SIZE = 108;
const GAP = 40;
/** How far above the finger the glass ends. */
export const LOUPE_REACH = SIZE + GAP + 4;
const CELLS_ACROSS = 3.4;

/** A magnifying glass over a finger that is building, which shows the cells under it. */
export function Loupe({ controls }: { controls: Controls }) {
  const finger = controls.finger.value;
  const glass = useRef<HTMLCanvasElement>(null);
  const pixels = Math.round(SIZE * devicePixelRatio);

  useLayoutEffect(() => {
    const context = glass.current?.getContext("2d");
    if (!context) return;
    // Asked for after the board's own frame, so it runs while that frame's WebGL picture can still be read.
    let frame = requestAnimationFrame(function copy() {
      frame = requestAnimationFrame(copy);
      const centre = controls.finger.peek();
      if (centre) magnify(controls, centre.x, centre.y, context);
    });
    return () => cancelAnimationFrame(frame);
  }, [controls, finger !== undefined]);

  if (!finger) return null;
  const roomAbove = finger.y > SIZE + GAP;
  const beside = finger.x > innerWidth / 2 ? finger.x - SIZE - GAP : finger.x + GAP;
  const left = roomAbove ? Math.max(0, Math.min(finger.x - SIZE / 2, innerWidth - SIZE)) : beside;
  const top = Math.max(0, finger.y - SIZE - GAP);
  const style = { width: `${SIZE}px`, transform: `translate(${left}px, ${top}px)` };
  return <canvas ref={glass} class="floating loupe" width={pixels} height={pixels} style={style} />;
}

function magnify({ element, view }: Controls, x: number, y: number, context: CanvasRenderingContext2D): void {
  const size = context.canvas.width;
  const span = Math.min(CELLS_ACROSS * view.cellSize, SIZE);
  context.clearRect(0, 0, size, size);
  for (const layer of element.querySelectorAll("canvas")) {
    const { left, top, width } = layer.getBoundingClientRect();
    if (width === 0) continue;
    const density = layer.width / width;
    const [fromX, fromY] = [(x - span / 2 - left) * density, (y - span / 2 - top) * density];
    context.drawImage(layer, fromX, fromY, span * density, span * density, 0, 0, size, size);
  }
}
