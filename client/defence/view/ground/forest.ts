import { faded } from "../../../art/recolour.ts";
import pineSource from "../../../art/scenery/pine.svg?raw";
import type { Brush } from "../../../stage/brush.ts";
import type { Area } from "../../../stage/camera.ts";
import { noise } from "../../../stage/noise.ts";
import { family, paintAt, paintedPicture, svgPicture } from "../../../stage/picture.ts";
import type { Plan } from "./plan.ts";

export const NIGHT = "#1b2160";

/** From the edge of the clearing into the dark. */
export const PINES = [0.16, 0.38, 0.56, 0.7].map((depth) =>
  svgPicture(faded(pineSource, NIGHT, depth), { width: 1, height: 1.2, anchorY: 0.97 }),
);

export const pine = family((shade: number) =>
  family((width: number) =>
    paintedPicture({ width, height: width * 1.2, anchorY: 0.97 }, (pen) =>
      paintAt(pen, PINES[shade], width / 2, width * 1.2 * 0.97, width),
    ),
  ),
);

const WIDTHS = [1.55, 1.85, 2.15];
const SPACING_X = 1.15;
const SPACING_Y = 0.95;

/** Pines all round the board, none of them over it. */
export function paintForest(brush: Brush, plan: Plan, area: Area): void {
  // A large board has large pines, so that a screen never holds more than a few hundred.
  const scale = Math.max(1, Math.round(Math.sqrt(plan.grid.length) / 9) / 2);
  const [stepX, stepY, reach] = [SPACING_X * scale, SPACING_Y * scale, 3 * scale];
  const [width, height] = [plan.width / scale, plan.height / scale];
  for (let row = Math.floor(area.top / stepY) - 1; row * stepY < area.bottom + reach; row++) {
    for (let column = Math.floor((area.left - reach) / stepX); column * stepX < area.right + reach; column++) {
      const seed = row * 1000 + column;
      const size = WIDTHS[Math.floor(noise(seed, 0) * WIDTHS.length)];
      const x = (column + (row & 1) / 2 + noise(seed, 1) * 0.4 - 0.2) * SPACING_X;
      const y = (row + noise(seed, 2) * 0.5) * SPACING_Y;
      const beside = Math.max(-x, x - width) - size * 0.38;
      const clearance = Math.max(beside, -y - 0.05, y - height - size * 0.98);
      if (clearance < 0) continue;
      const shade = Math.min(PINES.length - 1, Math.floor(clearance * 1.1 + noise(seed, 3) * 0.6));
      brush.stamp(pine(shade)(size * scale), x * scale, y * scale);
    }
  }
}
