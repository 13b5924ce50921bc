import type { PlayerId } from "../../shared/core/players.ts";
import { OUTLINE, PLAYER_COLOURS, spriteSource } from "../art/index.ts";
import { faded } from "../art/recolour.ts";
import { box, fill, stroke } from "./pen.ts";
import { family, type Pen, type Picture, paintAt, paintedPicture, svgPicture } from "./picture.ts";

/** CSS pixels. */
const HEIGHT = 26;
const LONGEST_NAME = 120;
const NAME_LEFT = 26;
const END = 11;

/** A player's emblem, one unit across. It is lightened so that its shape shows on dark ground even in greyscale. */
export const emblemPicture = family((player: PlayerId) =>
  svgPicture(faded(spriteSource(`emblem-${player}`), "#ffffff", 0.28), { width: 1 }),
);

function shortened(pen: Pen, name: string): string {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  let text = name;
  while (pen.measureText(text).width > LONGEST_NAME && letters.pop()) text = `${letters.join("")}…`;
  return text;
}

/** A player's emblem and name in a pill of their colour. `anchorX` is 0 for its left end and 1 for its right. */
export function nameTag(player: PlayerId, name: string, anchorX = 0): Picture {
  const font = `600 14px ${getComputedStyle(document.body).fontFamily}`;
  const emblem = emblemPicture(player);
  const width = NAME_LEFT + LONGEST_NAME + END + 2;
  let hasFont = false;
  const settle = () => {
    hasFont = true;
  };
  document.fonts.load(font, name).then(settle, settle);
  const isReady = () => emblem.isReady() && hasFont;
  return paintedPicture({ width, height: HEIGHT, anchorX, unzoomed: true, isReady }, (pen) => {
    pen.font = font;
    const text = shortened(pen, name);
    const length = NAME_LEFT + pen.measureText(text).width + END;
    pen.translate(Math.round((width - length - 1) * anchorX), 0);
    fill(box(pen, 1, 1, length - 1, HEIGHT - 2, HEIGHT), OUTLINE);
    stroke(pen, PLAYER_COLOURS[player], 2);
    paintAt(pen, emblem, 15, HEIGHT / 2, 17);
    pen.fillStyle = "#fff6e4";
    pen.fillText(text, NAME_LEFT, 18);
  });
}
