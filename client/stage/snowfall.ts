import { noise } from "./noise.ts";
import { glow } from "./pen.ts";
import { paintedPicture } from "./picture.ts";
import type { Stage } from "./stage.ts";

const FLAKE = paintedPicture({ width: 8, unzoomed: true }, (pen) => glow(pen, 4, 4, 4, ["#fff", "#fffd", "#fff0"]));

/** `x` and `y` are shares of the screen. Near flakes are larger, brighter and faster. */
const FLAKES = Array.from({ length: 70 }, (_, index) => ({
  x: noise(index, 0),
  y: noise(index, 1),
  nearness: noise(index, 2) ** 2,
}));

/** Snow over the whole screen, at a time in milliseconds. */
export function drawSnowfall(stage: Stage, now: number): void {
  const { left, top, right, bottom } = stage.camera.view;
  const seconds = now / 1000;
  for (const { x, y, nearness } of FLAKES) {
    const fallen = seconds * (0.025 + 0.05 * nearness);
    const across = (1 + x + fallen * 0.2 + 0.008 * Math.sin(seconds * 0.9 + y * 40)) % 1;
    const size = 0.4 + 0.55 * nearness;
    stage.draw(
      FLAKE,
      left + across * (right - left),
      top + ((y + fallen) % 1) * (bottom - top),
      size,
      size,
      0.45 + 0.4 * nearness,
    );
  }
}
