import { type Heading, neighbour, turnRight } from "../core/grid.ts";
import { bySeat } from "../core/players.ts";
import { chance, createRandom } from "../core/random.ts";
import { BARE, cellAhead, TICKS_PER_CELL } from "../paint/painter.ts";
import type { PaintCommand, PaintWorld } from "../paint/world.ts";
import type { BotMaker } from "./bot.ts";

/** How often it takes a corner a cell early, in percent, so that a person can beat it. */
const HASTY_CORNERS = 10;

/** Before each step it pictures a spiral from going straight and from turning, and takes the longer. */
export const createPaintBot: BotMaker<PaintWorld, PaintCommand> = (me, seed) => {
  const random = createRandom(seed);
  return {
    act(world, hands) {
      const painter = world.painters[me];
      const tick = world.tick + 1;
      if (!painter || painter.stopped || painter.score === 0 || tick % TICKS_PER_CELL !== 0) return;
      if (painter.inputs.waiting.length > 0) return;

      const rivals = bySeat(world.painters).filter(([player, other]) => player !== me && !other.stopped);
      const contested = rivals.map(([, other]) => cellAhead(world, other));
      const here = painter.y * world.width + painter.x;
      const straight = spiralLength(world, contested, here, painter.heading);
      const turned = spiralLength(world, contested, here, turnRight(painter.heading));
      const isCornerNext = world.grid[neighbour(world, cellAhead(world, painter), painter.heading)] !== BARE;
      const isHasty = isCornerNext && turned > straight / 2 && chance(random, HASTY_CORNERS);
      if (turned > straight || isHasty) hands.send({ type: "steer", tick });
    },
  };
};

/** The cells painted by stepping this way, and from then on turning only when blocked. */
function spiralLength(world: PaintWorld, contested: number[], cell: number, heading: Heading): number {
  const taken = new Set(contested);
  const isFree = (next: number) => world.grid[next] === BARE && !taken.has(next);
  let length = 0;
  for (; isFree(neighbour(world, cell, heading)); length++) {
    cell = neighbour(world, cell, heading);
    taken.add(cell);
    if (!isFree(neighbour(world, cell, heading))) heading = turnRight(heading);
  }
  return length;
}
