// Each trick is announced twice: on the ground where it will land, and over the monster that plays it.
import type { Point } from "../../../../shared/core/grid.ts";
import { BOMB, FROST, SPLIT } from "../../../../shared/defence/content/monsters.ts";
import type { Omen } from "../../../../shared/defence/world.ts";
import { OUTLINE } from "../../../art/index.ts";
import { TURN } from "../../../stage/pen.ts";
import { EFFECTS } from "../pictures/effects.ts";
import { friendPicture, monsterLooks } from "../pictures/figures.ts";
import { disc, dot, drawRing, GOLD, ICE, REFUSED, VIOLET } from "../pictures/marks.ts";
import type { FriendActor, MonsterActor } from "../replay/actors.ts";
import type { Scene } from "../scene.ts";
import { drawFlight } from "./flights.ts";

/** The ground that an omen marks. */
const TARGETS: Partial<Record<Omen["kind"], { radius: number; colour: string }>> = {
  bomb: { radius: BOMB.radius + 0.2, colour: REFUSED },
  frost: { radius: FROST.radius, colour: ICE },
  bag: { radius: 0.85, colour: VIOLET },
  dig: { radius: 0.65, colour: GOLD },
};

/** The mark fills from its middle, and the trick lands when it is full. */
export function drawOmenBelow(scene: Scene, omen: Omen): void {
  const target = TARGETS[omen.kind];
  if (!target) return;
  const { stage } = scene;
  const { radius, colour } = target;
  const { x, y } = scene.middleOf(omen.cell);
  const filled = radius * scene.progressOf(omen);
  stage.draw(disc(colour), x, y, radius, radius, 0.25);
  stage.draw(disc(colour), x, y, filled, filled, 0.45);
  drawRing(stage, x, y, radius, colour, scene.time * 0.8);
}

function drawDots(scene: Scene, from: Point, to: Point, colour: string): void {
  const count = Math.hypot(to.x - from.x, to.y - from.y) / 0.28;
  for (let along = 1 + ((scene.time * 4) % 1); along < count - 1; along++) {
    const x = from.x + ((to.x - from.x) * along) / count;
    const y = from.y + ((to.y - from.y) * along) / count;
    scene.stage.draw(dot(OUTLINE), x, y, 1.35);
    scene.stage.draw(dot(colour), x, y, 0.9);
  }
}

export function drawOmenAbove(scene: Scene, omen: Omen, author: MonsterActor | undefined): void {
  const { stage } = scene;
  const to = scene.middleOf(omen.cell);
  const progress = scene.progressOf(omen);
  if (omen.kind === "bomb") {
    const from = scene.middleOf(omen.from);
    drawFlight(
      scene,
      { picture: EFFECTS.bomb, from, to: { x: to.x, y: to.y - 0.4 }, tick: omen.tick, until: omen.until },
      REFUSED,
    );
    return;
  }
  if (!author) return;
  const { size } = monsterLooks(author.kind)(author.variant);
  const colour = TARGETS[omen.kind]?.colour;
  if (colour) drawDots(scene, author, to, colour);
  if (omen.kind === "dig") stage.draw(EFFECTS.mound, to.x + 0.02 * scene.swing(9), to.y + 0.3, 0.5 + 0.45 * progress);
  if (omen.kind === "bag")
    stage.draw(EFFECTS.sack, to.x, to.y - 1.75 + 0.6 * progress, 1.1, 1.1, 1, TURN / 2 + 0.15 * scene.swing(2));
  if (omen.kind === "frost") drawCrystals(scene, to, progress);
  if (omen.kind === "split") drawSplitting(scene, author);
  stage.draw(EFFECTS.alert, author.x + size * 0.45, author.y - size * 0.62, 1.05 + 0.1 * scene.swing(3));
}

function drawCrystals(scene: Scene, { x, y }: Point, progress: number): void {
  for (let index = 0; index < 6; index++) {
    const angle = (index * TURN) / 6 + scene.time * 0.32;
    const size = 0.55 + 0.3 * progress;
    scene.stage.draw(
      EFFECTS.crystal,
      x + Math.cos(angle) * FROST.radius,
      y + Math.sin(angle) * FROST.radius,
      size,
      size,
      1,
      angle,
    );
  }
}

/** The King cracks, and the snowballs that he will become circle him. */
function drawSplitting(scene: Scene, king: MonsterActor): void {
  scene.stage.draw(EFFECTS.cracks, king.x, king.y - 0.25, 0.95);
  for (let index = 0; index < SPLIT.count; index++) {
    const angle = ((index + 0.5) * TURN) / SPLIT.count + scene.time * 2;
    const [x, y] = [king.x + Math.cos(angle) * 1.25, king.y - 0.1 + Math.sin(angle) * 0.95];
    scene.stage.draw(monsterLooks("snowball")(0).plain, x, y, 0.6, 0.6, 0.9);
  }
}

/** A bagged friend peeps out of the sack on its captor's back. */
export function drawCaptive(scene: Scene, friend: FriendActor, captor: MonsterActor): void {
  const x = captor.x - captor.side * 0.75;
  const y = captor.y - 0.35;
  const sway = 0.12 * scene.swing(2);
  scene.stage.draw(friendPicture(friend.kind), x, y + 0.1, 0.8, 0.8, 1, sway * 2);
  scene.stage.draw(EFFECTS.sack, x, y + 0.2, 1, 0.85, 1, sway);
}
