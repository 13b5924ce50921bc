import { STEP_X, STEP_Y } from "../../../../shared/core/grid.ts";
import { CELL } from "../../../../shared/core/legs.ts";
import { FRIENDS, type FriendKind } from "../../../../shared/defence/content/friends.ts";
import { isAtWork } from "../../../../shared/defence/friends/behaviour.ts";
import { TURN } from "../../../stage/pen.ts";
import { EFFECTS } from "../pictures/effects.ts";
import { dimFriendPicture, friendPicture, ownerBadge, ownerDisc } from "../pictures/figures.ts";
import { chill } from "../pictures/marks.ts";
import type { FriendActor } from "../replay/actors.ts";
import type { Scene } from "../scene.ts";
import { FEET } from "./monsters.ts";

const ARRIVAL_MS = 260;
/** Ticks before and after an attack. */
const WIND_UP = 3;
const FOLLOW_THROUGH = 7;

export const isSentry = (kind: FriendKind): boolean => FRIENDS[kind].stands === "sentry";

/** Cells from a friend's middle down to its feet: a sentry's are on top of its wall. */
export const feetOf = (kind: FriendKind): number => (isSentry(kind) ? 0.04 : FEET);

/** From -1, leaning back just before an attack, through 1 as it is made, and back to 0. */
function lunge(sinceShot: number): number {
  if (sinceShot < -WIND_UP || sinceShot > FOLLOW_THROUGH) return 0;
  return sinceShot < 0 ? -(1 + sinceShot / WIND_UP) : (1 - sinceShot / FOLLOW_THROUGH) ** 2;
}

/** What a friend leaves on the ground, under every walker. */
export function drawAura(scene: Scene, friend: FriendActor): void {
  if (friend.kind !== "snowman" || !isAtWork(scene, friend)) return;
  const { range } = FRIENDS.snowman;
  if (scene.stage.shows(friend.x, friend.y, range)) scene.stage.draw(chill(range), friend.x, friend.y);
}

export function drawHeading(scene: Scene, x: number, y: number, heading: number): void {
  const way = scene.shown(heading);
  const reach = 0.85 + 0.06 * scene.swing(1.5);
  scene.stage.draw(EFFECTS.chevrons, x + STEP_X[way] * reach, y + STEP_Y[way] * reach, 1, 1, 1, ((way - 1) * TURN) / 4);
}

export function drawFriend(scene: Scene, friend: FriendActor): void {
  const { stage, tick, calm } = scene;
  const { kind, owner, moving, way, shot, x } = friend;
  const y = friend.y + feetOf(kind);
  if (isSentry(kind)) stage.draw(ownerDisc(owner), x, y - 0.02);
  if (friend.bagged !== 0) {
    stage.draw(friendPicture(kind), x, y, friend.side, 1, 0.25);
    stage.draw(ownerBadge(owner)(0), x, y);
    return;
  }

  const working = isAtWork(scene, friend);
  const thrust = lunge(tick - shot.tick);
  if (thrust !== 0) friend.side = stage.camera.sceneX(shot.x / CELL, shot.y / CELL) < x ? -1 : 1;
  const { side } = friend;
  const lean = calm ? 0 : thrust;
  const stride = moving && kind !== "nurikabe" && !calm ? Math.sin(tick * 0.9) : 0;
  const falling = calm ? 0 : Math.max(0, 1 - (scene.now - friend.arrivedAt) / ARRIVAL_MS);
  const bounce = Math.sin(falling * Math.PI) * 0.22;
  const ringing = kind === "elf" && working ? 0.06 * scene.swing(1.2, friend.id) : 0;

  if (friend.rushing && kind === "reindeer") {
    stage.draw(EFFECTS.rush, x - STEP_X[way] * 1.1, friend.y - STEP_Y[way] * 1.1, 1, 1, 1, ((way - 1) * TURN) / 4);
  }
  stage.draw(
    working ? friendPicture(kind) : dimFriendPicture(kind),
    x + (kind === "muncher" ? side * lean * 0.16 : 0),
    y - Math.abs(stride) * 0.07 - falling * falling * 0.3,
    side * (1 - lean * 0.06 - bounce / 2),
    1 + lean * 0.1 + bounce,
    1,
    side * lean * 0.2 + stride * 0.07 + ringing,
  );
  if (kind === "nurikabe") drawHeading(scene, x, friend.y, friend.heading);
  drawCondition(scene, friend, y);
  stage.draw(ownerBadge(owner)(friend.level), x, y);
}

function drawCondition(scene: Scene, friend: FriendActor, feet: number): void {
  const { stage, tick, time } = scene;
  const { x, id } = friend;
  if (tick < friend.stunnedUntil && friend.frozen) {
    stage.draw(EFFECTS.ice, x, feet);
  } else if (tick < friend.stunnedUntil) {
    for (let star = 0; star < 3; star++) {
      const angle = time * 5 + (star * TURN) / 3;
      stage.draw(EFFECTS.star, x + Math.cos(angle) * 0.38, feet - 1.05 + Math.sin(angle) * 0.11, 0.4);
    }
  } else if (tick < friend.wakeAt) {
    stage.draw(EFFECTS.sleep, x + 0.42, feet - 1.05 + 0.06 * scene.swing(1, id));
  } else if (friend.hasted) {
    const risen = (time * 1.3 + id * 0.37) % 1;
    stage.draw(EFFECTS.haste, x + 0.48, feet - 0.2 - risen * 0.4, 1, 1, Math.min(1, 3 - 3 * risen), -TURN / 4);
  }
}
