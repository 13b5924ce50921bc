import { columnOf, rowOf } from "../../../shared/core/grid.ts";
import { Brush } from "../../stage/brush.ts";
import { createPen, type Picture, paintAt } from "../../stage/picture.ts";
import { type Ground, paintGround } from "./ground/ground.ts";
import { createPlan } from "./ground/plan.ts";
import { feetOf } from "./layers/friends.ts";
import { FOOT } from "./layers/landmarks.ts";
import { EFFECTS } from "./pictures/effects.ts";
import { friendPicture, ownerBadge } from "./pictures/figures.ts";
import { hearthPicture, nestPicture } from "./pictures/landmarks.ts";
import type { FriendActor } from "./replay/actors.ts";

/** Cells of forest round the board. */
const MARGIN = 1;

/** The whole maze with its friends, as a data URL of about `width` pixels across. */
export function snapshot({ board, route, shown }: Ground, friends: readonly FriendActor[], width: number): string {
  const plan = createPlan(board, route, false);
  const area = { left: -MARGIN, top: -MARGIN, right: plan.width + MARGIN, bottom: plan.height + MARGIN };
  const cellPixels = Math.ceil(width / (area.right + MARGIN));
  const pen = createPen((area.right + MARGIN) * cellPixels, (area.bottom + MARGIN) * cellPixels);
  pen.setTransform(cellPixels, 0, 0, cellPixels, MARGIN * cellPixels, MARGIN * cellPixels);
  if (shown) paintGround(new Brush(pen, cellPixels), plan, area);
  const put = (picture: Picture, x: number, y: number, scale = 1) => {
    if (picture.isReady()) paintAt(pen, picture, x, y, scale);
  };
  for (const { x, y, size } of plan.nests) put(nestPicture(size), x, y + size * FOOT);
  for (const { x, y, size } of plan.hearths) {
    put(hearthPicture(size), x, y + size * FOOT);
    put(EFFECTS.flame, x, y + size * (FOOT - 0.085), size * 0.3);
  }
  for (const { kind, owner, level, post } of friends.toSorted((a, b) => a.post - b.post)) {
    const [x, y] = [columnOf(board, post) + 0.5, rowOf(board, post) + 0.5 + feetOf(kind)];
    put(friendPicture(kind), x, y);
    put(ownerBadge(owner)(level), x, y);
  }
  return pen.canvas.toDataURL("image/jpeg", 0.9);
}
