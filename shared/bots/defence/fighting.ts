// What a bot does with its own hands in a wave.
import { NO_CELL, neighbour, pointOf } from "../../core/grid.ts";
import { CELL, createSpot, locate } from "../../core/legs.ts";
import { seconds } from "../../core/time.ts";
import { arenaOf } from "../../defence/arena.ts";
import { FRIGHT, TOSS } from "../../defence/content/friends.ts";
import { MONSTERS } from "../../defence/content/monsters.ts";
import { isTouchable } from "../../defence/crowd.ts";
import { isAtWork } from "../../defence/friends/behaviour.ts";
import { canBeFrightened } from "../../defence/fright.ts";
import { Tile } from "../../defence/tiles.ts";
import { middleX, middleY } from "../../defence/walker.ts";
import type { Monster } from "../../defence/world.ts";
import { clickOn, type Errand, type Seat } from "./errand.ts";

/** About how long the cursor takes to get anywhere. */
const AIMING = seconds(0.6);
/** The cursor sets off this long before the next toss is ready. */
const HEAD_START = seconds(0.45);
const TARGETS_WEIGHED = 8;
/** A monster this many cells of route from the hearth is about to cost a life. */
const DANGER = 10;
/** Time for a pellet to be dropped and eaten, before anyone drops another. */
const PELLET_PAUSE = seconds(2.5);

export function tossPresents({ kit, world }: Seat): Errand {
  const arena = arenaOf(world);
  const spot = createSpot();
  return () => {
    if (world.tick + HEAD_START < kit.tossAt) return undefined;
    const { board, crowd } = arena;
    const targets = world.monsters.filter(isTouchable).sort((a, b) => board.toHearth[a.to] - board.toHearth[b.to]);
    let best: { target: Monster; worth: number } | undefined;
    for (const target of targets.slice(0, TARGETS_WEIGHED)) {
      const { x, y } = locate(board, target, world.tick, spot);
      let worth = 0;
      crowd.hitBy(board, x, y, TOSS.radius * CELL, ({ to }) => {
        // Whole numbers add up the same in any order.
        worth += Math.round(1e6 * (1 + DANGER / (board.toHearth[to] + 1)));
      });
      if (!best || worth > best.worth) best = { target, worth };
    }
    if (!best) return undefined;
    const { x, y } = locate(board, best.target, world.tick + AIMING + seconds(TOSS.flight), spot);
    const at = { x: x / CELL, y: y / CELL };
    return [{ at, click: (hands) => hands.send({ type: "toss", ...at }) }];
  };
}

/** Drops a pellet at a Muncher's feet when it has a full meal round it, or as a last stand. */
export function dropPellets({ kit, world, team }: Seat): Errand {
  const arena = arenaOf(world);
  return () => {
    const { board, crowd } = arena;
    if (kit.pelletsLaid >= kit.owned.pellet || world.frights.some(({ swallows }) => swallows > 0)) return undefined;
    if (world.tick < team.pelletAt) return undefined;
    const meal = Math.min(FRIGHT.swallows, world.monsters.filter(canBeFrightened).length);
    for (const muncher of world.friends) {
      if (muncher.kind !== "muncher" || !isAtWork(world, muncher)) continue;
      let near = 0;
      let nearest = Number.POSITIVE_INFINITY;
      const { to } = muncher;
      crowd.within(board, middleX(world, to), middleY(world, to), (FRIGHT.radius - 1) * CELL, (monster) => {
        if (monster.fright !== 0 || !canBeFrightened(monster)) return;
        near += MONSTERS[monster.kind].cost;
        nearest = Math.min(nearest, board.toHearth[monster.to]);
      });
      if (near === 0 || (near < meal && nearest > DANGER + FRIGHT.radius)) continue;
      const cell = [to, ...[0, 1, 2, 3].map((heading) => neighbour(world, to, heading))].find(
        (place) => place !== NO_CELL && world.grid[place] === Tile.floor,
      );
      if (cell === undefined) continue;
      team.pelletAt = world.tick + PELLET_PAUSE;
      return [clickOn(world, cell, { type: "edit", tile: "pellet", cells: [pointOf(world, cell)] })];
    }
    return undefined;
  };
}
