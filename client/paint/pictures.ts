import type { PlayerId } from "../../shared/core/players.ts";
import { OUTLINE, PLAYER_COLOURS, spriteSource, tinted } from "../art/index.ts";
import daubSvg from "../art/paint/daub.svg?raw";
import pointerSvg from "../art/paint/pointer.svg?raw";
import splashSvg from "../art/paint/splash.svg?raw";
import { emblemPicture } from "../stage/name-tag.ts";
import { noise } from "../stage/noise.ts";
import { box, fill, glow, line, oval, stroke } from "../stage/pen.ts";
import { family, type Pen, paintAt, paintedPicture, svgPicture } from "../stage/picture.ts";

export const NURIKABE = svgPicture(spriteSource("nurikabe"), { width: 1.35, anchorY: 0.8 });
export const POINTER = svgPicture(pointerSvg, { width: 0.8 });
/** Under the player's own painter, so that it stands out among eight. */
export const HALO = paintedPicture({ width: 3 }, (pen) =>
  glow(pen, 1.5, 1.5, 1.5, ["#fff6e4", "#ffe09acc", "#f79c8c44", "#c585c400"]),
);

/** One cell of a player's paint, with their emblem in it. */
export const daubOf = family((player: PlayerId) => {
  const daub = svgPicture(tinted(daubSvg, PLAYER_COLOURS[player]), { width: 1 });
  const emblem = svgPicture(spriteSource(`emblem-${player}`, "#fff6e4"), { width: 1 });
  return paintedPicture({ width: 1, isReady: () => daub.isReady() && emblem.isReady() }, (pen) => {
    daub.paint(pen);
    pen.globalAlpha = 0.85;
    paintAt(pen, emblem, 0.5, 0.45, 0.5);
  });
});

export const splashOf = family((player: PlayerId) =>
  svgPicture(tinted(splashSvg, PLAYER_COLOURS[player]), { width: 1 }),
);

/** Worn at a painter's foot. */
export const badgeOf = family((player: PlayerId) => {
  const emblem = emblemPicture(player);
  return paintedPicture({ width: 0.6, isReady: emblem.isReady }, (pen) => {
    fill(oval(pen, 0.3, 0.3, 0.29), OUTLINE);
    paintAt(pen, emblem, 0.3, 0.3, 0.46);
  });
});

const BULBS = ["#ffd75e", "#ff6a5c", "#7ff0a8", "#ff9ad5"];

/** The bare field in its wall, by the cells along a side. */
export const yardOf = family((side: number) =>
  paintedPicture({ width: side, anchorX: 0, anchorY: 0 }, (pen) => {
    pen.lineCap = "round";
    paintFloor(pen, side);
    paintWall(pen, side);
    for (let column = 1; column < side - 1; column++) {
      paintBulb(pen, column, 0.7);
      paintBulb(pen, column, side - 0.42);
    }
  }),
);

function paintFloor(pen: Pen, side: number): void {
  fill(box(pen, 0.5, 0.5, side - 1, side - 1, 0), "#5876c6");
  for (let y = 1; y < side - 1; y++) {
    for (let x = 1; x < side - 1; x++) {
      if ((x + y) % 2 === 0) fill(box(pen, x + 0.03, y + 0.03, 0.94, 0.94, 0.14), "#6484d1");
      const luck = noise(x, y);
      if (luck < 0.08) line(pen, `M${x + 0.25} ${y + 0.55}q.15-.14.3 0q.1-.08.2 0`, "#93b1f0", 0.045);
      else if (luck > 0.88) fill(oval(pen, x + 8 * (1 - luck), y + 0.3 + 0.4 * noise(y, x), 0.035), "#bccff5");
    }
  }
  glow(pen, side / 2, side / 2, side * 0.55, ["#b9ccff55", "#a9a6f030", "#a9a6f000"]);
  fill(box(pen, 1, 1, side - 2, 0.22, 0), "#221a3b33");
}

/** One joined wall round the field: a front face of ice, and above it a top of snow. */
function paintWall(pen: Pen, side: number): void {
  const ring = (top: number, bottom: number, innerTop: number, colour: string) => {
    box(pen, 0.04, top, side - 0.08, side - top - bottom, 0.45).roundRect(
      1,
      innerTop,
      side - 2,
      side - 1 - innerTop,
      0.1,
    );
    pen.fillStyle = colour;
    pen.fill("evenodd");
  };
  ring(0.04, 0.04, 1, "#7d9bdc");
  stroke(pen, OUTLINE, 0.07);
  for (let x = 1; x < side; x++) line(pen, `M${x} ${side - 0.4}v.3M${x} .7v.25`, "#5673b8", 0.035);
  ring(0.08, 0.42, 0.7, "#bccff5");
  ring(0.08, 0.52, 0.6, "#eef4ff");
  stroke(box(pen, 1, 0.7, side - 2, side - 1.7, 0.1), OUTLINE, 0.06);
  stroke(box(pen, 0.04, 0.04, side - 0.08, side - 0.08, 0.45), OUTLINE, 0.07);
  for (let at = 1; at < side; at++) {
    const drift = (x: number) => `M${x} ${at}q.25 .1 .5 0`;
    if (at < side - 1) line(pen, drift(0.25) + drift(side - 0.75), "#bccff5", 0.04);
    line(pen, `M${at} .22q-.06 .12 0 .24M${at} ${side - 0.86}q-.06 .1 0 .2`, "#bccff5", 0.04);
  }
}

function paintBulb(pen: Pen, column: number, top: number): void {
  const colour = BULBS[column % BULBS.length];
  line(pen, `M${column} ${top}q.5 .2 1 0`, OUTLINE, 0.03);
  glow(pen, column + 0.5, top + 0.2, 0.26, [`${colour}cc`, `${colour}00`]);
  fill(oval(pen, column + 0.5, top + 0.2, 0.07, 0.095), colour);
  stroke(pen, OUTLINE, 0.025);
}
