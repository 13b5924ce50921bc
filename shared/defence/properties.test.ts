import fc from "fast-check";
import { expect, it } from "vitest";
import { NO_CELL } from "../core/grid.ts";
import { bySeat } from "../core/players.ts";
import { seconds } from "../core/time.ts";
import { boardOf } from "./arena.ts";
import { createBoard, fieldToNest } from "./board.ts";
import { FRIENDS } from "./content/friends.ts";
import { ITEMS } from "./kit.ts";
import { defence } from "./mode.ts";
import { quotaOf, teamWalls, wallBudget } from "./quotas.ts";
import { routeLength } from "./route.ts";
import { UNREACHABLE } from "./terrain.ts";
import { act, begin, matches } from "./testing/play.ts";
import { isSolid } from "./tiles.ts";
import { Status } from "./world.ts";

const check = (numRuns, property) =>
  fc.assert(fc.property(matches, property), { seed: 20, numRuns, endOnFailure: true });
const copy = (world) => JSON.parse(JSON.stringify(world));
const run = (world, ticks, eachTick?) => {
  for (let count = 0; count < ticks; count++) {
    defence.step(world, []);
    eachTick?.(world);
  }
};

/** What is wrong with where the walkers are. */
function misplaced(world) {
  const board = boardOf(world);
  const solid = (cell) => isSolid(world.grid[cell]);
  const monsters = world.monsters.filter(({ status, cell, to, exit, nest }) => {
    if (exit !== NO_CELL && board.toHearth[exit] === UNREACHABLE) return true;
    if (status === Status.tunnelling) return false;
    if (status === Status.eyes && fieldToNest(board, nest)[to] === UNREACHABLE) return true;
    return solid(cell) || board.toHearth[to] === UNREACHABLE;
  });
  const friends = world.friends.filter(({ kind, cell, to, post }) => {
    if (FRIENDS[kind].stands === "sentry") return !solid(post);
    // A Nurikabe glides out of the wall that it has just become.
    return solid(to) || (kind !== "nurikabe" && solid(cell));
  });
  return [...monsters, ...friends];
}

it("keeps a route for every nest and walker, and no walker inside a solid cell unless it tunnels", () => {
  check(60, (match) => {
    const world = begin(match);
    const inspect = () => misplaced(world).length === 0 || expect(misplaced(world)).toEqual([]);
    for (const action of match.actions) {
      act(world, action);
      inspect();
      run(world, action.wait, inspect);
      const fresh = createBoard(world);
      expect(routeLength(fresh)).toBeLessThan(UNREACHABLE);
      expect(fresh.toHearth.join()).toBe(boardOf(world).toHearth.join());
    }
  });
});

it("never lets a command take anyone past a quota, or the team past its budget", () => {
  check(40, (match) => {
    const world = begin({ ...match, sandbox: false });
    for (const action of match.actions) {
      const wallsBefore = [quotaOf(world, action.by, "wall").used, teamWalls(boardOf(world))];
      act(world, action);
      const overdrawn = bySeat(world.kits).flatMap(([player]) =>
        ITEMS.filter((item) => {
          const { used, limit } = quotaOf(world, player, item);
          // A share of walls may shrink below what already stands.
          return used > limit && (item !== "wall" || (player === action.by && used > wallsBefore[0]));
        }),
      );
      expect(overdrawn).toEqual([]);
      expect(teamWalls(createBoard(world))).toBeLessThanOrEqual(Math.max(wallBudget(world), wallsBefore[1]));
      run(world, action.wait);
    }
  });
});

it("changes nothing with a refusal", () => {
  check(15, (match) => {
    const world = begin(match);
    for (const action of match.actions) {
      const before = JSON.stringify(world);
      const events = [];
      if (act(world, action, events).code) expect([JSON.stringify(world), events]).toEqual([before, []]);
      run(world, action.wait);
    }
  });
});

it("ends every wave in bounded time, whatever the players keep doing", () => {
  check(30, (match) => {
    const world = begin(match);
    const meddling = match.actions.filter(({ type }) => type !== "summon" && type !== "wave");
    for (const action of meddling) act(world, action);
    act(world, { type: "wave" });
    for (let turn = 0; world.stage === "wave" && world.tick < seconds(600); turn++) {
      act(world, { ...meddling[turn % meddling.length], where: turn * 7 });
      run(world, 10);
    }
    expect(world.stage).not.toBe("wave");
  });
});

it("gives the same world for the same seed and commands, also across JSON round trips in mid-wave", () => {
  check(30, (match) => {
    const steady = begin(match);
    let reloaded = begin(match);
    for (const [index, action] of [{ type: "wave", wait: 30 }, ...match.actions].entries()) {
      if (index % 3 === 1) reloaded = copy(reloaded);
      for (const world of [steady, reloaded]) {
        act(world, action);
        run(world, action.wait);
      }
    }
    expect(reloaded).toEqual(steady);
  });
});
