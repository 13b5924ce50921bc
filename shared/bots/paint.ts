import { type Heading, neighbour, turnRight } from "../core/grid.ts";
import { bySeat, type PlayerId } from "../core/players.ts";
import { chance, createRandom } from "../core/random.ts";
import { BARE, BORDER, cellAhead, TICKS_PER_CELL } from "../paint/painter.ts";
import type { PaintCommand, PaintWorld } from "../paint/world.ts";
import type { BotMaker } from "./bot.ts";

/** How often it takes a corner a cell early, in percent, so that a person can beat it. */
const HASTY_CORNERS = 10;

/** Before each step it pictures the rest of the round after going straight and after turning, and takes the better. */
export const createPaintBot: BotMaker<PaintWorld, PaintCommand> = (me, seed) => {
  const random = createRandom(seed);
  return {
    act(world, hands) {
      const painter = world.painters[me];
      const tick = world.tick + 1;
      if (!painter || painter.stopped || painter.score === 0 || tick % TICKS_PER_CELL !== 0) return;
      if (painter.inputs.waiting.length > 0) return;

      const straight = cellsToCome(world, me, painter.heading);
      const turned = cellsToCome(world, me, turnRight(painter.heading));
      const isCornerNext = world.grid[neighbour(world, cellAhead(world, painter), painter.heading)] !== BARE;
      const isHasty = isCornerNext && turned > straight * 0.9 && chance(random, HASTY_CORNERS);
      if (turned > straight || isHasty) hands.send({ type: "steer", tick });
    },
  };
};

/** What the team paints if it steps this way, and from then on everyone turns only when blocked. Its own count twice. */
function cellsToCome(world: PaintWorld, me: PlayerId, heading: Heading): number {
  const grid = world.grid.slice();
  let movers = bySeat(world.painters)
    .filter(([, painter]) => !painter.stopped)
    .map(([player, painter]) => ({
      isMe: player === me,
      cell: painter.y * world.width + painter.x,
      heading: player === me ? heading : painter.heading,
    }))
    // Moving last, it never counts on a cell that another enters at the same moment.
    .sort((one, other) => Number(one.isMe) - Number(other.isMe));
  let cells = 0;
  for (let isFirstStep = true; movers.length > 0; isFirstStep = false) {
    movers = movers.filter((mover) => {
      const isBlocked = () => grid[neighbour(world, mover.cell, mover.heading)] !== BARE;
      if (isBlocked() && !(mover.isMe && isFirstStep)) mover.heading = turnRight(mover.heading);
      if (isBlocked()) return false;
      mover.cell = neighbour(world, mover.cell, mover.heading);
      grid[mover.cell] = BORDER;
      cells += mover.isMe ? 2 : 1;
      return true;
    });
  }
  return cells;
}
