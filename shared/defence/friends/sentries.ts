import { CELL } from "../../core/legs.ts";
import { foremost, lead } from "../aiming.ts";
import { CONFETTI, FRIENDS, TOP_LEVEL } from "../content/friends.ts";
import { hit } from "../damage.ts";
import { middleX, middleY } from "../walker.ts";
import type { Credit, Shot } from "../world.ts";
import { attack, type Behaviour, levelOf, looksNow, showShot, strengthNow } from "./behaviour.ts";

/** `moreAtTop` is how many bounces or burns follow a throw at the top level. */
function lobbing(kind: Shot["kind"], moreAtTop: number): Behaviour {
  return (arena, friend) => {
    const { world } = arena;
    if (!looksNow(world, friend)) return;
    const fromX = middleX(world, friend.post);
    const fromY = middleY(world, friend.post);
    const target = foremost(arena, fromX, fromY, FRIENDS[friend.kind].range);
    if (!target) return;
    const { x, y, lands } = lead(arena, friend.kind, fromX, fromY, target);
    const more = levelOf(world, friend) === TOP_LEVEL ? moreAtTop : 0;
    const credit = attack(world, friend);
    world.shots.push({ kind, credit, x, y, lands, damage: strengthNow(world, friend), more, target: target.id });
    showShot(world, friend, x, y);
  };
}

export const santa = lobbing("present", 1);
export const cracker = lobbing("shell", Math.round(CONFETTI.seconds / CONFETTI.period));

export const snowman: Behaviour = (arena, friend) => {
  const { world, board, crowd } = arena;
  if (!looksNow(world, friend)) return;
  let credit: Credit | undefined;
  const range = FRIENDS.snowman.range * CELL;
  crowd.within(board, middleX(world, friend.post), middleY(world, friend.post), range, (monster) => {
    credit ??= attack(world, friend);
    hit(arena, monster, strengthNow(world, friend), credit);
  });
};
