import type { PlayerId } from "../../shared/core/players.ts";
import { GROUND_ROW } from "../../shared/sleigh/ground.ts";
import { PLAYER_COLOURS, tinted } from "../art/index.ts";
import armSvg from "../art/sleigh/santa-arm.svg?raw";
import bodySvg from "../art/sleigh/santa-body.svg?raw";
import legSvg from "../art/sleigh/santa-leg.svg?raw";
import { emblemPicture } from "../stage/name-tag.ts";
import { fill, glow, oval, stroke, TURN } from "../stage/pen.ts";
import { family, paintAt, paintedPicture, svgPicture } from "../stage/picture.ts";
import type { Stage } from "../stage/stage.ts";

/** Tiles. */
export const SANTA_HEIGHT = 1.8;
/** Tiles to a unit of the drawings. */
const UNIT = SANTA_HEIGHT / 64;
const THROW_SWING_TICKS = 8;
const SQUASH_TICKS = 5;

/** Each part turns about its anchor: the hip, or the shoulder. */
const LEG = svgPicture(legSvg, { width: 24 * UNIT, anchorX: 9 / 24, anchorY: 6 / 24 });
const ARM = svgPicture(armSvg, { width: 24 * UNIT, anchorY: 6 / 24 });

/** His sack has his player's colour and emblem. */
const bodyOf = family((player: PlayerId) => {
  const plain = svgPicture(tinted(bodySvg, PLAYER_COLOURS[player]), { width: 64 * UNIT });
  const emblem = emblemPicture(player);
  const isReady = () => plain.isReady() && emblem.isReady();
  return paintedPicture({ width: 64 * UNIT, anchorX: 33 / 64, anchorY: 52 / 64, isReady }, (pen) => {
    plain.paint(pen);
    fill(oval(pen, 10.5 * UNIT, 40 * UNIT, 6.4 * UNIT), "#221a3b");
    paintAt(pen, emblem, 10.5 * UNIT, 40 * UNIT, 11 * UNIT);
  });
});

const SHADOW = paintedPicture({ width: 1.1, height: 0.2 }, (pen) => fill(oval(pen, 0.55, 0.1, 0.55, 0.1), "#34478f55"));
const PUFF = paintedPicture({ width: 0.4 }, (pen) => glow(pen, 0.2, 0.2, 0.2, ["#fff", "#f6faffee", "#f6faff00"]));
const SHIELD = paintedPicture({ width: 2.4 }, (pen) => {
  glow(pen, 1.2, 1.2, 1.15, ["#ffe09a00", "#ffe09a10", "#ffe09a30", "#fff6e488", "#ffe09a00"]);
  stroke(oval(pen, 1.2, 1.2, 1), "#fff6e4", 0.05);
});

interface Pose {
  /** Strides run so far. Without it he stands. */
  stride?: number;
  /** Pixels a tick upwards, while he is in the air. */
  rise?: number;
  /** In ticks. */
  sinceThrow: number;
  sinceLanding: number;
  /** Radians, forwards. */
  lean: number;
  alpha?: number;
}

/** Angles are clockwise, so a limb that swings forwards has a negative one. */
function limbsOf({ stride, rise }: Pose): { legs: [number, number]; arms: [number, number]; bob: number } {
  if (rise !== undefined) {
    return rise > 0 ? { legs: [-1, 0.9], arms: [-2.2, 1], bob: 0 } : { legs: [-0.5, 0.3], arms: [-2, 2.2], bob: 0 };
  }
  if (stride === undefined) return { legs: [0, 0], arms: [-0.5, 0.2], bob: 0 };
  const swing = Math.sin(stride * TURN);
  return { legs: [swing, -swing], arms: [-0.8 - 0.6 * swing, swing], bob: 2.5 * Math.abs(swing) };
}

/** With his feet at a point, in tiles. */
export function drawSanta(stage: Stage, player: PlayerId, x: number, y: number, pose: Pose): void {
  const { lean, alpha = 1, sinceThrow, stride } = pose;
  const { legs, arms, bob } = limbsOf(pose);
  const squash = 0.2 * Math.max(0, 1 - pose.sinceLanding / SQUASH_TICKS);
  const hip = y - (12.5 + bob - 12 * squash) * UNIT;
  const isThrowing = sinceThrow < THROW_SWING_TICKS;
  // Overarm: from behind his head to straight ahead.
  const throwingArm = isThrowing ? -3.6 + 2.4 * Math.min(1, sinceThrow / 3) : arms[1];
  const part = (picture: typeof ARM, across: number, up: number, angle: number, scale = 1) =>
    stage.draw(picture, x + (across + up * lean) * UNIT, hip - up * UNIT, scale, scale, alpha, angle);

  if (stride !== undefined && pose.rise === undefined) {
    for (const age of [(stride * 2) % 1, (stride * 2 + 0.5) % 1]) {
      stage.draw(PUFF, x - 0.3 - 0.7 * age, y - 0.05 - 0.25 * age, 0.5 + age, 0.5 + age, 0.9 * (1 - age));
    }
  }
  part(ARM, 11, 14, arms[0]);
  part(LEG, 5, 1, legs[0]);
  part(LEG, -5, 1, legs[1]);
  stage.draw(bodyOf(player), x, hip, 1 + squash, 1 - squash, alpha, lean + (isThrowing ? 0.12 : 0));
  part(ARM, isThrowing ? 6 : -7, 14, throwingArm, isThrowing ? 1.35 : 1);
}

export function drawShadow(stage: Stage, x: number, height: number): void {
  stage.draw(SHADOW, x, GROUND_ROW + 0.1, 1 / (1 + 0.3 * height));
}

/** The bubble of a Santa who is safe. It flickers as its time runs out, or fades where motion is reduced. */
export function drawShield(stage: Stage, x: number, y: number, ticksLeft: number, isCalm: boolean): void {
  const ending = isCalm ? ticksLeft / 20 : 0.6 + 0.4 * Math.sin(ticksLeft * 0.6);
  stage.draw(SHIELD, x - 0.08, y - SANTA_HEIGHT / 2, 1.1, 1.1, ticksLeft > 20 ? 1 : ending);
}
