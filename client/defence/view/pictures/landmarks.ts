import { OUTLINE, spriteSource } from "../../../art/index.ts";
import { fill, oval, stroke } from "../../../stage/pen.ts";
import { allReady, family, paintAt, paintedPicture, svgPicture } from "../../../stage/picture.ts";
import { figure } from "./figures.ts";

/** At three cells across, the sprites' usual outline would be heavier than their neighbours'. */
const finer = (svg: string) => svg.replace('stroke-width="2"', 'stroke-width="1.5"');

export const nestPicture = family((size: number) => figure(finer(spriteSource("nest")), size));

/** The flames are drawn apart, so that they can flicker. */
const COLD_HEARTH = finer(spriteSource("hearth")).replace(/<path [^>]*fill="#(ff7a24|ffd23c|fffbe0)"[^>]*>/g, "");
const GIFT = figure(spriteSource("present"), 1);
/** Where presents lie beside it, and their size, as shares of its own. */
const GIFTS = [
  [-0.42, 0.03, 0.17],
  [0.44, 0, 0.18],
  [0.33, 0.06, 0.14],
];

export const hearthPicture = family((size: number) => {
  const hearth = figure(COLD_HEARTH, size);
  const shape = { width: size * 1.1, height: hearth.height, anchorY: hearth.anchorY };
  return paintedPicture({ ...shape, isReady: () => allReady([hearth, GIFT]) }, (pen) => {
    pen.translate(shape.width / 2, shape.height * shape.anchorY);
    paintAt(pen, hearth, 0, 0);
    for (const [x, y, share] of GIFTS) paintAt(pen, GIFT, x * size, y * size, share * size);
  });
});

const WARP_COLOURS = [
  "#4ff0c8",
  "#ff9ad5",
  "#ffd23c",
  "#8fd0ff",
  "#ff8f4c",
  "#b6f05a",
  "#d9a6ff",
  "#ff6b6b",
  "#ffffff",
];

/** The two ends of a pair share a colour and a digit. */
export const warpPicture = family((digit: number) => {
  const colour = WARP_COLOURS[(digit + WARP_COLOURS.length - 1) % WARP_COLOURS.length];
  const ring = svgPicture(spriteSource("warp").replace("#4ff0c8", colour), { width: 1.2 });
  return paintedPicture({ width: 1.3, isReady: ring.isReady }, (pen) => {
    paintAt(pen, ring, 0.65, 0.6);
    fill(oval(pen, 0.24, 1, 0.19), colour);
    stroke(pen, OUTLINE, 0.04);
    // Browsers round up fonts of under a pixel or so.
    pen.scale(0.01, 0.01);
    pen.font = `700 30px ${getComputedStyle(document.body).fontFamily}`;
    pen.textAlign = "center";
    pen.fillStyle = OUTLINE;
    pen.fillText(String(digit), 24, 110);
  });
});
