import { type SpriteName, spriteSource } from "../../../art/index.ts";
import { glow } from "../../../stage/pen.ts";
import { type Picture, paintAt, paintedPicture, type Shape, svgPicture } from "../../../stage/picture.ts";

const SOURCES = import.meta.glob<string>("../../../art/effects/*.svg", {
  query: "?raw",
  import: "default",
  eager: true,
});

const sourceOf = (name: string) => SOURCES[`../../../art/effects/${name}.svg`];

const effect = (name: string, width: number, shape?: Partial<Shape>) => svgPicture(sourceOf(name), { width, ...shape });

const sprite = (name: SpriteName, width: number) => svgPicture(spriteSource(name), { width });

function haloed(picture: Picture, colour = "#ffe09a"): Picture {
  const radius = picture.width * 0.8;
  return paintedPicture({ width: 2 * radius, isReady: picture.isReady }, (pen) => {
    glow(pen, radius, radius, radius, [`${colour}dd`, `${colour}88`, `${colour}00`]);
    paintAt(pen, picture, radius, radius);
  });
}

/** The small things that fly, fall, warn and decorate. */
export const EFFECTS = {
  alert: effect("alert", 0.6, { anchorY: 1 }),
  blast: effect("blast", 2),
  bomb: haloed(sprite("bomb", 0.75), "#ff7a6b"),
  chevrons: effect("chevrons", 0.55),
  confetti: effect("confetti", 2),
  cracks: effect("cracks", 1.3),
  cross: effect("cross", 0.6),
  crystal: effect("crystal", 1),
  flame: effect("flame", 1.1, { anchorY: 0.95 }),
  haste: svgPicture(sourceOf("chevrons").replace("#ffe9c0", "#6ff09a"), { width: 0.34 }),
  ice: effect("ice", 1.35, { anchorY: 0.88 }),
  mound: effect("mound", 1.1, { anchorY: 0.9 }),
  pellet: haloed(sprite("pellet", 0.75)),
  present: haloed(sprite("present", 0.5)),
  puff: effect("puff", 0.7),
  rush: effect("rush", 1.2),
  sack: effect("sack", 0.95),
  shell: haloed(effect("shell", 0.55)),
  sleep: effect("sleep", 0.45),
  star: sprite("spark", 1),
  sweat: effect("sweat", 0.4),
  wall: sprite("wall", 1.02),
};
