import type { PlayerId } from "../../../../shared/core/players.ts";
import type { FriendKind } from "../../../../shared/defence/content/friends.ts";
import { MONSTERS, type MonsterKind } from "../../../../shared/defence/content/monsters.ts";
import { GHOST_COLOURS, OUTLINE, PLAYER_COLOURS, spriteSource } from "../../../art/index.ts";
import { faded, inShades } from "../../../art/recolour.ts";
import { emblemPicture } from "../../../stage/name-tag.ts";
import { box, fill, glow, oval, stroke } from "../../../stage/pen.ts";
import { family, loadedWith, type Picture, paintAt, paintedPicture, svgPicture } from "../../../stage/picture.ts";

const FRIEND_SIZE = 1.15;
/** Where a sprite's feet are, as a share of its height. */
const FEET = 61 / 64;
/** Blue alone would be lost on the blue floor. */
const FRIGHT_HALO = ["#e3f4ff", "#e3f4ff", "#e3f4ffe0", "#e3f4ffb0", "#e3f4ff00"];
const SHADOW = "#1b1f5a40";

/** A sprite anchored at its feet. Its shadow is part of it, which halves the quads that a crowd takes. */
export function figure(svg: string, size: number, halo?: readonly string[]): Picture {
  const body = svgPicture(svg, { width: size, anchorY: FEET });
  const height = size * (FEET + 0.09);
  return paintedPicture({ width: size, height, anchorY: (size * FEET) / height, isReady: body.isReady }, (pen) => {
    fill(oval(pen, size / 2, size * FEET, size * 0.36, size * 0.09), SHADOW);
    if (halo) glow(pen, size / 2, size / 2, size / 2, halo);
    paintAt(pen, body, size / 2, size * FEET);
  });
}

export interface MonsterLooks {
  /** Cells. */
  size: number;
  boss: boolean;
  plain: Picture;
  hit: Picture;
  blue: Picture;
  white: Picture;
}

function looksOf(kind: MonsterKind, variant: number): MonsterLooks {
  const { size, boss } = MONSTERS[kind];
  const svg = spriteSource(kind, kind === "ghost" ? GHOST_COLOURS[variant] : undefined);
  const [blue, white] =
    kind === "ghost"
      ? [spriteSource("ghost-frightened"), spriteSource("ghost-frightened", "#ffffff")]
      : [inShades(svg, "#1423e0", "#86aaff"), faded(svg, "#ffffff", 0.9)];
  const moods = {
    hit: figure(faded(svg, "#fff0c0", 0.7), size),
    blue: figure(blue, size, FRIGHT_HALO),
    white: figure(white, size),
  };
  return { size, boss, plain: loadedWith(figure(svg, size), boss ? [moods.hit] : Object.values(moods)), ...moods };
}

export const monsterLooks = family((kind: MonsterKind) => family((variant: number) => looksOf(kind, variant)));

export const EYES = figure(spriteSource("eyes"), 0.85);

/** Asleep or stunned. */
export const dimFriendPicture = family((kind: FriendKind) =>
  figure(faded(spriteSource(kind), "#7f8fc9", 0.5), FRIEND_SIZE),
);
export const friendPicture = family((kind: FriendKind) =>
  loadedWith(figure(spriteSource(kind), FRIEND_SIZE), [dimFriendPicture(kind)]),
);

/** What a friend stands on. */
export const ownerDisc = family((owner: PlayerId) =>
  paintedPicture({ width: 0.96, height: 0.46 }, (pen) => {
    fill(oval(pen, 0.48, 0.23, 0.44, 0.19), PLAYER_COLOURS[owner]);
    stroke(pen, OUTLINE, 0.035);
  }),
);

/** The owner's emblem at a friend's left foot, and its level as diamonds. Anchored at the feet. */
export const ownerBadge = family((owner: PlayerId) =>
  family((level: number) => {
    const emblem = emblemPicture(owner);
    return paintedPicture({ width: 1.3, height: 0.5, isReady: emblem.isReady }, (pen) => {
      fill(oval(pen, 0.24, 0.25, 0.205), OUTLINE);
      stroke(pen, "#fff6e4", 0.035);
      paintAt(pen, emblem, 0.24, 0.25, 0.33);
      for (let pip = 0; pip < level; pip++) {
        pen.save();
        pen.translate(0.72 + (pip - (level - 1) / 2) * 0.175, 0.35);
        pen.rotate(Math.PI / 4);
        fill(box(pen, -0.068, -0.068, 0.136, 0.136, 0.015), "#ffc93c");
        stroke(pen, OUTLINE, 0.035);
        pen.restore();
      }
    });
  }),
);

function healthBar(eighths: number, width: number, height: number): Picture {
  const rim = 0.025;
  const colour = eighths > 4 ? "#7be08a" : eighths > 2 ? "#ffc93c" : "#ff6257";
  return paintedPicture({ width, height }, (pen) => {
    fill(box(pen, 0, 0, width, height, height), OUTLINE);
    fill(box(pen, rim, rim, ((width - 2 * rim) * eighths) / 8, height - 2 * rim, height), colour);
  });
}

const EIGHTHS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** By eighths of health. */
export const HEALTH_BARS = EIGHTHS.map((eighths) => healthBar(eighths, 0.58, 0.14));
export const BOSS_HEALTH_BARS = EIGHTHS.map((eighths) => healthBar(eighths, 1.4, 0.2));
