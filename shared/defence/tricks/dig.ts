import { type Heading, NO_CELL, neighbour } from "../../core/grid.ts";
import { withStep } from "../../core/legs.ts";
import { seconds } from "../../core/time.ts";
import type { Board } from "../board.ts";
import { reportLeg } from "../changes.ts";
import { DIG } from "../content/monsters.ts";
import { isSolid, Tile, tileOf } from "../tiles.ts";
import { schedule, standAt } from "../walker.ts";
import { type Monster, Status } from "../world.ts";
import { announce, authorOf, type Trick } from "./trick.ts";

/** A tunnel must save more steps than this to be worth digging. */
const LEAST_SAVING = 3;

/** Where a tunnel under 1 to `depth` built walls comes up, and after how many steps. */
function tunnel(board: Board, from: number, heading: Heading, depth: number) {
  let exit = from;
  for (let length = 1; length <= depth + 1; length++) {
    exit = neighbour(board, exit, heading);
    if (exit === NO_CELL) break;
    const tile = tileOf(board.grid[exit]);
    if (tile === Tile.rock || tile === Tile.warp || tile === Tile.hearth) break;
    if (!isSolid(tile)) return length > 1 ? { exit, length } : undefined;
  }
  return undefined;
}

function digging(depth: number, tunnelsDue: (mole: Monster) => number): Trick {
  return {
    consider(arena, mole) {
      const { board, world } = arena;
      if (mole.tricks >= tunnelsDue(mole)) return;
      let most = LEAST_SAVING;
      for (let heading = 0; heading < 4; heading++) {
        const way = tunnel(board, mole.cell, heading, depth);
        const saving = way ? board.toHearth[mole.cell] - board.toHearth[way.exit] - way.length : 0;
        if (!way || saving <= most) continue;
        most = saving;
        mole.exit = way.exit;
        mole.heading = heading;
      }
      if (mole.exit === NO_CELL) return;
      standAt(mole, mole.cell, world.tick);
      mole.status = Status.digging;
      reportLeg(arena, mole);
      announce(world, "dig", mole, mole.exit, world.tick + seconds(DIG.warning));
    },
    land(arena, omen) {
      const { board, world } = arena;
      const mole = authorOf(world, omen);
      standAt(mole, mole.cell, world.tick);
      for (let cell = mole.cell; cell !== mole.exit; cell = neighbour(board, cell, mole.heading)) {
        mole.steps = withStep(mole.steps, mole.heading);
      }
      mole.status = Status.tunnelling;
      mole.leaving = false;
      mole.tricks++;
      schedule(board, mole);
      reportLeg(arena, mole);
    },
  };
}

export const dig = digging(DIG.depth, () => 1);
export const greatDig = digging(DIG.bossDepth, ({ health, fullHealth }) =>
  Math.floor(((fullHealth - health) * 3) / fullHealth),
);
